// The reader's edits, which live in the address: #edit=L0042&income=43.5, or #new&job=office.
// The second case with an ID is #edit-2=ann, so that any name but the first is free for a column.

import { say } from "../../../shared/messages.js";
import { amend, decoded, go } from "../address.js";
import { remembered, report, whole } from "../archive.js";
import { models } from "../data.js";
import { positionsOf } from "../identifiers.js";
import { carried, rowOf } from "./model.js";
import { shown, spelt, unspelt } from "./values.js";

const HEAD = /^#(?:new|edit(?:-(\d+))?=([^&]*))(?:&|$)/;

const pairsOf = (hash) =>
  hash
    .split("&")
    .slice(1)
    .filter(Boolean)
    .map((pair) => {
      const [key, ...value] = pair.split("=");
      return [decoded(key), decoded(value.join("="))];
    });

const joined = (head, pairs) =>
  [head, ...[...pairs].map((pair) => pair.map(encodeURIComponent).join("="))].join("&");

/** By key, each column that some model has, as the first of them sees it. */
export const fieldsByKey = remembered(async () => {
  const all = (await Promise.all(models.map(carried))).flatMap(({ fields }) => fields);
  return new Map(all.reverse().map((field) => [field.key, field]));
});

export const isEditing = () => HEAD.test(location.hash);

/**
 * The `id` of the case in the address (undefined for a new one), its `position` if there is such a
 * case, the `edits` by column from first to last, and the `other` keys.
 */
export async function readEdits() {
  const [{ hash }, fields] = [location, await fieldsByKey()];
  const [, n = 1, written] = hash.match(HEAD) ?? [];
  const id = written === undefined ? undefined : decoded(written);
  const found = id !== undefined && report.hasCases ? await positionsOf(id) : [];
  const pairs = pairsOf(hash);
  return {
    id,
    position: found[n - 1],
    edits: new Map(pairs.filter(([key]) => fields.has(key))),
    other: pairs.map(([key]) => key).filter((key) => !fields.has(key)),
  };
}

/** Change some columns, from pairs of key and text. A text of null restores a column. */
export function edit(changes) {
  const keys = new Set(changes.map(([key]) => key));
  const kept = pairsOf(location.hash).filter(([key]) => !keys.has(key));
  const target = joined(location.hash.split("&")[0], [
    ...kept,
    ...changes.filter(([, text]) => text !== null),
  ]);
  amend(target, null);
  if (location.hash !== target) go(target);
}

/** The address of the editor for a case, with some edits made. */
export async function editorAddress(position, edits = []) {
  const id = (await whole("ids"))[position];
  const n = (await positionsOf(id)).indexOf(position) + 1;
  return joined(`#edit${n > 1 ? `-${n}` : ""}=${encodeURIComponent(id)}`, edits);
}

function problemWith(field, text, value) {
  const { label } = field;
  if (value === undefined)
    return say("live-unknown-value", { label, value: text, kind: field.kind });
  if (Number.isNaN(value)) return field.takesGaps ? null : say("live-needs-value", { label });
  const [low, high] = field.limits ?? [value, value];
  const held = field.isSingle ? Math.fround(value) : value;
  if (held < low) return say("live-limit", { side: "low", label, limit: shown(field, low, 0) });
  return held > high
    ? say("live-limit", { side: "high", label, limit: shown(field, high, 0) })
    : null;
}

/** A model's row `before` and `after` the edits, and the `problems` that keep it from answering. */
export async function rowsOf(own, { position, edits }) {
  const problems = [];
  const read = (field, text, fallback) => {
    const value = unspelt(field, text);
    const problem = problemWith(field, text, value);
    if (problem) problems.push(problem);
    return value ?? fallback;
  };
  const firsts = await fieldsByKey();
  // Models that are compared get one new case, although their typical values may differ.
  const typical = (field) => {
    const [first, usual] = [firsts.get(field.key), field.typical ?? Number.NaN];
    if (first === field || edits.has(field.key)) return usual;
    return read(field, spelt(first, first.typical ?? Number.NaN), usual);
  };
  const before = position === undefined ? own.fields.map(typical) : await rowOf(own, position);
  const after = own.fields.map((field, at) =>
    edits.has(field.key) ? read(field, edits.get(field.key), before[at]) : before[at],
  );
  return { before, after, problems };
}
