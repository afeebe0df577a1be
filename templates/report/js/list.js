// The table of cases, a page at a time.

import { say } from "../../shared/messages.js";
import { address, go, readAddress } from "./address.js";
import { has, report, whole } from "./archive.js";
import {
  columns,
  contributionsOf,
  decisions,
  isBinary,
  models,
  outcomes,
  standInOf,
} from "./data.js";
import { fill, make, meter, quoted, ref, table } from "./dom.js";
import { connectFilters, listAddress, showFilters } from "./filters.js";
import { signed } from "./formats.js";
import { addressOf } from "./identifiers.js";
import { kind } from "./kinds.js";
import { readFilters, select } from "./selection.js";
import { settings } from "./settings.js";
import { placeOf } from "./trial.js";
import { effectText, naming, output, subject, withUnit, worthNaming } from "./wording.js";

const PAGE_SIZE = 25;
const isComparing = models.length > 1;

/** The list that the reader last saw, which "previous" and "next" walk through. */
export const lastList = { filters: readFilters(new Map()), address: address("cases") };

/** The main reasons for a case's own prediction. A regression has reasons either way. */
export async function topReasons(model, position, most) {
  const column = (await decisions(model)).predicted[position];
  // Of two classes, a reason has the sign that it has on the case's own page.
  const sign = isBinary && column !== settings.column ? -1 : 1;
  const by = async ({ method, evaluator }) => {
    const parts = await contributionsOf(model, position, { method, evaluator, column });
    const pushing = parts.filter(({ contribution }) => report.isRegression || contribution > 0);
    const chosen = worthNaming(pushing, model, evaluator).slice(0, most);
    return chosen.map((part) => [subject(part), effectText(sign * part.contribution, evaluator)]);
  };
  const { method } = settings;
  const own = await by({ method, evaluator: report.methods[method].evaluators[0] });
  const standIn = own.length === 0 && (await standInOf(model, position, method, "list"));
  if (!standIn) return own;
  return (await by(standIn)).map(([text, effect]) => [text, say("list-stand-in", { effect })]);
}

function sortHeading(text, key, { sort }, isNumber = report.isRegression) {
  const order = { [key]: "ascending", [`-${key}`]: "descending" }[sort] ?? null;
  const href = listAddress({ sort: sort === key ? `-${key}` : key });
  const link = make("a.sorts", { href, "data-key": `sort ${key}` }, text);
  return make(isNumber ? "th.number" : "th", { scope: "col", "aria-sort": order }, link);
}

function headings(filters) {
  const name = (model) => (isComparing ? report.models[model].name : say("list-prediction"));
  return [
    sortHeading(report.idHeading, "id", filters, false),
    kind.glimpse && make(`th.${report.kind}`, { scope: "col" }, kind.heading),
    ...models.map((model) => sortHeading(name(model), `prediction${model}`, filters)),
    !report.isRegression &&
      !isComparing &&
      (isBinary
        ? sortHeading(say("list-chance-of", naming(settings.column)), "chance", filters, true)
        : sortHeading(
            say("list-confidence", naming(0)),
            report.isScore ? "score" : "confidence",
            filters,
            true,
          )),
    has("outcomes") && sortHeading(say("control-actual"), "actual", filters),
    has("outcomes") && report.isRegression && sortHeading(say("list-error"), "error", filters),
    say("list-reasons", {
      models: models.length,
      model: name(filters.model),
      binary: isBinary,
      ...naming(settings.column),
    }),
  ].filter(Boolean);
}

async function cells(position, model) {
  const [ids, actual, ...all] = await Promise.all([
    whole("ids"),
    outcomes(),
    ...models.map(decisions),
  ]);
  const [predicted, confidence] = [all[model].predicted[position], all[model].confidence[position]];
  const row = [
    make("a", { href: await addressOf(position) }, quoted(ids[position] || say("value-blank"))),
  ];
  if (kind.glimpse) row.push(make(`td.${report.kind}`, await kind.glimpse(position)));
  const number = (text) => make("td.number", text);
  for (const [other, own] of all.entries()) {
    const column = isBinary ? settings.column : own.predicted[position];
    const size = own.outputs[position * columns.length + column];
    const [label, text] = [report.classes[own.predicted[position]], output(size, other, column)];
    const place = isBinary ? placeOf(other, column, size) : size;
    const values = { chance: text, ...naming(column) };
    const chance = isBinary ? say("detail-chance", values) : say("noun-amount", values);
    if (report.isRegression) row.push(number(text));
    else if (isComparing) row.push([quoted(label), make("span.muted", ` (${chance})`)]);
    else
      row.push(
        quoted(label),
        number([text, (isBinary || !report.isScore) && meter(place, "neutral")]),
      );
  }
  const outcome = actual?.[position];
  if (Number.isNaN(outcome)) {
    row.push(make("span.muted", say("list-unknown")), ...(report.isRegression ? [""] : []));
  } else if (actual && report.isRegression) {
    row.push(number(output(outcome, model)), number(withUnit(signed(confidence - outcome))));
  } else if (actual) {
    const mark = outcome !== predicted && !isComparing && make("span.badge", say("list-wrong"));
    row.push([quoted(report.classes[outcome]), " ", mark]);
  }
  const found = await topReasons(model, position, 2);
  const lines = found.map(([text, effect]) =>
    make("li", quoted(text), " ", make("span.muted", `(${effect})`)),
  );
  return [
    ...row,
    lines.length ? make("ul.plain", lines) : make("span.muted", say("list-no-reason")),
  ];
}

const pageIn = (given) => Math.max(Number.parseInt(given.get("page"), 10) || 1, 1);

export function rememberList(given) {
  const [filters, page] = [readFilters(given), pageIn(given)];
  Object.assign(lastList, {
    filters,
    address: listAddress(filters) + (page > 1 ? `&page=${page}` : ""),
  });
}

export function connectList(redraw) {
  connectFilters(redraw);
  const turn = (step) => () => go(`${listAddress({})}&page=${pageIn(readAddress()) + step}`);
  ref("earlier").addEventListener("click", turn(-1));
  ref("later").addEventListener("click", turn(1));
  ref("case-table").addEventListener("click", ({ target }) => {
    if (!target.closest("a") && getSelection().isCollapsed)
      target.closest("tbody tr")?.querySelector("a").click();
  });
}

export async function showList(_page, given) {
  rememberList(given);
  const { filters } = lastList;
  const positions = await select(filters);
  const nPages = Math.max(Math.ceil(positions.length / PAGE_SIZE), 1);
  const page = Math.min(pageIn(given), nPages);
  const shown = positions.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const rows = await Promise.all(shown.map((position) => cells(position, filters.model)));
  await showFilters(filters);
  const inUse = [...document.querySelectorAll('[role="search"] label:not([hidden]) > *')].filter(
    ({ value, dataset }) => value && !dataset.ref.startsWith("filter-"),
  );
  const said = inUse.map((control) => {
    const value = control.selectedOptions?.[0].text ?? control.value;
    return say("case-subject", { label: control.previousSibling.textContent.trim(), value });
  });
  fill(ref("printed-filters"), said.join(" · "));
  fill(ref("case-table"), rows.length > 0 && table(headings(filters), rows));
  const [found, n] = [positions.length, report.size];
  const some = found ? say("list-found", { found, n }) : say("list-none-found");
  ref("found").textContent = found === n ? say("noun-n-cases", { n }) : some;
  ref("range").textContent = say("list-page", { page, n: nPages });
  ref("pager").hidden = nPages === 1;
  ref("earlier").disabled = page === 1;
  ref("later").disabled = page === nPages;
  ref("download").disabled = positions.length === 0;
}
