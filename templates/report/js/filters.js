// The controls above the table of cases. Each only changes the address; the page then follows it.

import { say } from "../../shared/messages.js";
import { address, amend, go, readAddress } from "./address.js";
import { has, report, whole } from "./archive.js";
import { total } from "./charts.js";
import { columns, models } from "./data.js";
import { fill, make, offer, quoted, ref } from "./dom.js";
import { count } from "./formats.js";
import { hasMainReasons, mainReasons, membersOf, passing, readFilters } from "./selection.js";
import { offerChoice } from "./settings.js";

/** The address of the list in view, with some filters changed. */
export function listAddress(changes) {
  const filters = { ...readFilters(readAddress()), ...changes };
  return address("cases", {
    ...filters,
    model: filters.model || null,
    where: filters.where.join("_"),
  });
}

export function connectFilters(redraw) {
  ref("search").addEventListener("input", ({ target }) => {
    amend(listAddress({ search: target.value }), null);
    redraw();
  });
  for (const name of ["predicted", "actual", "reason"]) {
    ref(name)?.addEventListener("change", ({ target }) =>
      go(listAddress({ [name]: target.value })),
    );
  }
  // Another model may have other features, or other intervals.
  ref("model").addEventListener("change", ({ target }) =>
    go(listAddress({ model: Number(target.value), where: [], reason: null })),
  );
  ref("filter-feature")?.addEventListener("change", redraw);
  ref("filter-value")?.addEventListener("change", ({ target }) => {
    const feature = ref("filter-feature").value;
    const others = readFilters(readAddress()).where.filter(
      (pair) => !pair.startsWith(`${feature}-`),
    );
    go(listAddress({ where: target.value ? [...others, `${feature}-${target.value}`] : others }));
  });
}

export async function showFilters(filters) {
  if (document.activeElement !== ref("search") || !filters.search)
    ref("search").value = filters.search;
  offerChoice(
    ref("model"),
    models.map((model) => [model, report.models[model].name]),
    filters.model,
  );
  const classes = report.isRegression ? [] : columns.map((c) => [c, report.classes[c]]);
  offerChoice(ref("predicted"), [["", say("list-any")], ...classes], filters.predicted ?? "");
  offerChoice(
    ref("actual"),
    [["", say("list-any")], ...(has("outcomes") ? classes : [])],
    filters.actual ?? "",
  );
  if (hasMainReasons(filters.model)) await showMainReasons(filters);
  const lists = [[null, say("control-all"), report.size]];
  for (const [list, title] of await whole(`${filters.model}/lists`))
    lists.push([list, title, total(await membersOf(filters.model, list))]);
  const chip = ([list, title, size]) =>
    make(
      "a.chip",
      {
        href: listAddress({ list }),
        "aria-current": list === filters.list || null,
        "data-key": `list ${list}`,
      },
      title,
      make("span.count", count(size)),
    );
  fill(ref("lists"), lists.map(chip));
  const { model, list, sort, word } = filters;
  const cleared = address("cases", { model: model || null, list, sort });
  const isFiltered = listAddress({}) !== cleared;
  const inUse = [
    ...(ref("filter-feature") ? await showValueFilters(filters) : []),
    word && removal(say("list-uses", { word }), { word: null }),
  ];
  fill(ref("filters"), inUse, isFiltered && make("a", { href: cleared }, say("list-clear")));
}

/** Offer each main reason, commonest first, counted among the cases that pass the other filters. */
async function showMainReasons(filters) {
  const [features, main, positions] = await Promise.all([
    whole(`${filters.model}/features`),
    mainReasons(filters.model),
    passing({ ...filters, reason: null }),
  ]);
  const labels = [say("list-no-reason"), ...features.map(({ label }) => label)];
  const counts = labels.map(() => 0);
  for (const at of positions) counts[main[at]] += 1;
  const options = [...counts.entries()]
    .filter(([number, n]) => n > 0 || String(number) === filters.reason)
    .sort((a, b) => b[1] - a[1])
    .map(([number, n]) => [number, say("list-counted", { label: labels[number], n })]);
  offer(ref("reason"), [["", say("list-any")], ...options], filters.reason ?? "");
}

function removal(text, changes) {
  const attributes = {
    href: listAddress(changes),
    "aria-label": say("list-remove", { filter: text }),
  };
  return make("a.chip", attributes, quoted(text), " ✕");
}

/** Fill the two selects, and give a chip for each value in use, which removes it. */
async function showValueFilters({ model, where }) {
  const features = await whole(`${model}/features`);
  const visible = [...features.entries()].filter(([, { hidden }]) => !hidden);
  const pairs = where.map((pair) => pair.split("-").map(Number));
  const picked = ref("filter-feature").value || String(pairs.at(-1)?.[0] ?? "");
  const chosen = visible.some(([at]) => String(at) === picked) ? picked : "";
  offer(
    ref("filter-feature"),
    [["", say("list-choose")], ...visible.map(([at, f]) => [at, f.label])],
    chosen,
  );
  const levels = [...(features[chosen]?.levels ?? []).entries()].filter(
    ([, text]) => text !== null,
  );
  const level = pairs.find(([feature]) => String(feature) === chosen)?.[1];
  offer(ref("filter-value"), [["", say("list-any")], ...levels], level ?? "");
  ref("filter-value").disabled = chosen === "";
  return pairs.map(([feature, level], at) => {
    const value = features[feature]?.levels[level] ?? say("list-no-case");
    const text = say("case-subject", { label: features[feature]?.label ?? "", value });
    return removal(text, { where: where.filter((_, other) => other !== at) });
  });
}
