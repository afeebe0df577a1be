// Which cases a list holds, and in what order.

import { has, remembered, report, whole } from "./archive.js";
import { columns, decisions, isBinary, models, outcomes } from "./data.js";
import { kind } from "./kinds.js";
import { settings } from "./settings.js";
import { isMoved, thresholdOf } from "./trial.js";

const among = (text, allowed) => (text && allowed.includes(Number(text)) ? Number(text) : null);

/** The filters in an address. Those that make no sense for this report are left out. */
export function readFilters(given) {
  const model = among(given.get("model"), models) ?? 0;
  // Links may name a list by its English title, as in list=Confidently%20wrong.
  const list = given.get("list")?.toLowerCase().replaceAll(" ", "-");
  return {
    model,
    list: has(`${model}/lists/${list}`) ? list : null,
    search: given.get("search") ?? "",
    predicted: among(given.get("predicted"), columns),
    actual: has("outcomes") ? among(given.get("actual"), columns) : null,
    where: (has(`${model}/levels`) && given.get("where")?.match(/\d+-\d+/g)) || [],
    word: (has(`${model}/pieces/0`) && given.get("word")) || null,
    reason: (hasMainReasons(model) && given.get("reason")?.match(/^\d+$/)?.[0]) || null,
    sort: given.get("sort") ?? "",
  };
}

/** Whether each case is on a ready-made list. At a moved cut-off, the twin of _study/lists.py. */
export async function membersOf(model, list) {
  if (!models.some(isMoved) || list.startsWith("segment-")) return whole(`${model}/lists/${list}`);
  const [actual, ...all] = await Promise.all([outcomes(), ...models.map(decisions)]);
  const { predicted, confidence } = all[model];
  const isWrong = (at) => actual[at] === 1 - predicted[at];
  const rules = {
    misclassified: isWrong,
    "confidently-wrong": (at) => isWrong(at) && confidence[at] >= report.confident - 1e-9,
    borderline: (at) => confidence[at] - 0.5 <= report.borderline + 1e-9,
    "models-disagree": (at) => all.some((other) => other.predicted[at] !== predicted[at]),
  };
  return predicted.map((_, at) => rules[list](at));
}

export const hasMainReasons = (model) => has(`${model}/${settings.method}/main/0`);

/** The feature behind each case's decision, counted from 1; 0 where there is none. */
export async function mainReasons(model) {
  const side = (number) => whole(`${model}/${settings.method}/main/${number}`);
  if (!isBinary) return side(0);
  const [{ predicted }, ...sides] = await Promise.all([decisions(model), side(0), side(1)]);
  return predicted.map((column, at) => sides[column][at]);
}

const folded = remembered(async () => (await whole("ids")).map((id) => id.toLowerCase()));

/** Whether each case has a part of this name, as the model chart spells it. */
async function usesWord(model, word) {
  const [list, digits, offsets] = await Promise.all(
    ["labels/list", "labels/digits", "offsets"].map((name) => whole(`${model}/${name}`)),
  );
  const hits = list.map((label) => label.toLowerCase() === word.toLowerCase());
  return Array.from({ length: report.size }, (_, at) =>
    digits.subarray(offsets[at], offsets[at + 1]).some((place) => hits[place]),
  );
}

/** A case must pass every test; of several values of one feature, it needs just one. */
async function testsFor({ model, list, search, predicted, actual, where, word, reason }) {
  const tests = [];
  const equals = (array, wanted) => tests.push((at) => array[at] === wanted);
  if (list !== null) equals(await membersOf(model, list), 1);
  if (reason !== null) equals(await mainReasons(model), Number(reason));
  if (predicted !== null) equals((await decisions(model)).predicted, predicted);
  if (actual !== null) equals(await outcomes(), actual);
  if (word !== null) equals(await usesWord(model, word), true);
  const pairs = where.map((pair) => pair.split("-").map(Number));
  for (const feature of new Set(pairs.map(([feature]) => feature))) {
    const wanted = pairs.filter((pair) => pair[0] === feature).map(([, level]) => level);
    const [levels, { width }] = [await whole(`${model}/levels`), report.models[model]];
    tests.push((at) => wanted.includes(levels[at * width + feature]));
  }
  const text = search.trim().toLowerCase();
  if (text) {
    const ids = await folded();
    const inside = await kind.search(model, text);
    tests.push((at) => inside[at] || ids[at].includes(text));
  }
  return tests;
}

/** Each ID's place in natural order, in which 9 comes before 10. */
const idRanks = remembered(async () => {
  const ids = await whole("ids");
  if (ids.every((id) => /^-?\d{1,15}$/.test(id))) return ids.map(Number);
  const { compare } = new Intl.Collator(report.catalogue.locale, { numeric: true });
  const order = ids.map((_, at) => at).sort((a, b) => compare(ids[a], ids[b]));
  const ranks = new Uint32Array(order.length);
  for (const [rank, at] of order.entries()) ranks[at] = rank;
  return ranks;
});

/** A number per case to sort by; null for the data's own order. */
async function sortKeys(key, model) {
  if (key === "id") return idRanks();
  if (key === "actual") return outcomes();
  if (key === "confidence") return (await decisions(model)).confidence;
  if (key === "score") {
    const { outputs, predicted, confidence } = await decisions(model);
    return confidence.map((_, at) => outputs[columns.length * at + predicted[at]]);
  }
  if (key === "chance" && isBinary) {
    const { outputs, confidence } = await decisions(model);
    return confidence.map((_, at) => outputs[2 * at + settings.column]);
  }
  if (key === "error" && has("outcomes")) {
    const actual = await outcomes();
    return (await decisions(model)).confidence.map((number, at) => Math.abs(number - actual[at]));
  }
  const other = among(key.match(/^prediction(\d+)$/)?.[1], models);
  if (other === null) return null;
  const { outputs, predicted, confidence } = await decisions(other);
  return confidence.map((number, at) =>
    isBinary ? outputs[2 * at + 1] : 2 * predicted[at] + number,
  );
}

const WORST_FIRST = new Map([
  ["confidently-wrong", "-confidence"],
  ["largest-errors", "-error"],
]);

/** The positions of the cases that pass the filters. */
export async function passing(filters) {
  const tests = await testsFor(filters);
  const positions = [];
  for (let at = 0; at < report.size; at++) if (tests.every((test) => test(at))) positions.push(at);
  return positions;
}

let last = { key: null, positions: null };

/** The positions of the cases that pass the filters, in order. Unknown outcomes sort last. */
export async function select(filters) {
  const key = JSON.stringify([filters, settings.method, settings.column, models.map(thresholdOf)]);
  if (key === last.key) return last.positions;
  const positions = await passing(filters);
  const sort = filters.sort || (WORST_FIRST.get(filters.list) ?? "");
  const keys = await sortKeys(sort.replace(/^-/, ""), filters.model);
  if (keys) {
    const sign = sort.startsWith("-") ? -1 : 1;
    const unknown = (at) => Number(Number.isNaN(keys[at]));
    positions.sort((a, b) => unknown(a) - unknown(b) || sign * (keys[a] - keys[b]));
  }
  last = { key, positions };
  return positions;
}
