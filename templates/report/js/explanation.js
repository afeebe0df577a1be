// Why a model predicted what it did for a case: the reasons in words, and the chart.

import { say, sayParts } from "../../shared/messages.js";
import { mainComparison } from "./answers.js";
import { has, report, slice, whole } from "./archive.js";
import { draw, largest, pointsFactor, total } from "./charts.js";
import { methodOf } from "./data.js";
import { fill, make, meter, named, quoted, ref } from "./dom.js";
import { signed } from "./formats.js";
import {
  chance,
  effectText,
  naming,
  reasons,
  scaleTexts,
  strongestFirst,
  typicalText,
} from "./wording.js";

const NUMBERS = ["contribution", "error", "positive", "negative"];

const sizes = (parts) => parts.map(({ contribution }) => Math.abs(contribution));

/** The parts in the units that the reader sees. Screen readers meet them in this order. */
function chartRows(parts, evaluator) {
  const { scale } = report.evaluators[evaluator];
  return strongestFirst(parts).map((part) => ({
    ...part,
    ...Object.fromEntries(NUMBERS.map((n) => [n, scale * part[n]])),
  }));
}

/** How far a case's bars reach from zero. */
function reach({ parts, view }) {
  const rows = chartRows(parts, view.evaluator);
  const ends = rows
    .slice(0, view.maxFeatures)
    .map((row) =>
      Math.max(Math.abs(row.contribution) + 1.96 * row.error, row.positive, -row.negative),
    );
  return largest(ends) * pointsFactor(sizes(rows), view.points);
}

/** The outputs that a waterfall or a force plot passes through. */
function stations({ parts, view, baseline }) {
  const effects = chartRows(parts, view.evaluator).map(({ contribution }) => contribution);
  const path = [baseline * report.evaluators[view.evaluator].scale];
  if (view.chart === "force")
    return [1, -1].map((sign) => path[0] + total(effects.filter((effect) => sign * effect > 0)));
  for (const effect of effects) path.push(path.at(-1) + effect);
  return path;
}

/** The parameters with which several models' charts and reasons share one scale. */
export function sharedScale(all) {
  const strongest = largest(all.flatMap(({ parts }) => sizes(parts)));
  if (all[0].view.hasBars) return { strongest, extent: largest(all.map(reach)) };
  const places = all.flatMap(stations);
  return { strongest, domain: all.length > 1 ? [Math.min(...places), Math.max(...places)] : null };
}

/** What the bars mean, which depends on how the method's effects combine. */
export function reasonsKey({ marginalizes, isAdditive }, { evaluator, column, points }) {
  const overlaps = report.kind === "table" ? "compares" : "overlaps";
  const sum = (marginalizes && overlaps) || (isAdditive && "adds") || "other";
  const key = say("detail-key", { sum, part: report.partNoun, ...naming(column) });
  return evaluator === "probability" && !points ? `${key} ${say("detail-key-points")}` : key;
}

/** The overview's leading features that count for less here than every reason shown. */
function minorFeatures(shown, sides) {
  const least = Math.min(...sizes(sides.flat()));
  const { leading } = report.models[shown.model];
  const features = shown.parts
    .filter(({ label, contribution }) => leading.includes(label) && Math.abs(contribution) < least)
    .map((part, at) => [at > 0 && "; ", quoted(`${part.label} = ${part.value}`)]);
  return (
    features.length > 0 && make("p", sayParts("detail-minor", { features: make("span", features) }))
  );
}

/** A reason's typical value, unless that would mislead: see `mainComparison`. */
function context(reason, column, comparison) {
  const typical = make(
    "span.typical",
    sayParts("case-typical", { value: quoted(typicalText(reason)) }),
  );
  typical.hidden = comparison !== undefined;
  const side = reason.contribution > 0 ? "up" : "down";
  return [
    typical,
    comparison?.isMissing &&
      make("span.typical.aside", say("detail-others-lack", { ...naming(column), side })),
  ];
}

/** The reasons for the decision, and then those against it. */
export function reasonLists({ parts, asked, view, predicted }, sides, strongest, comparisons) {
  const factor = pointsFactor(sizes(parts), view.points);
  const effect = ({ contribution }) =>
    view.points
      ? say("detail-of-total", { number: signed(contribution * factor), total: view.points })
      : effectText(contribution, view.evaluator);
  const item = (reason) =>
    make(
      "li",
      make(
        "span.subject",
        named(reason.value ? `${reason.label}:` : reason.label),
        " ",
        quoted(reason.value),
      ),
      make("span.effect", effect(reason)),
      reason.typical &&
        report.methods[asked.method].showsTypical &&
        context(reason, view.column, comparisons?.get(reason)),
      meter(Math.abs(reason.contribution) / strongest, "toned"),
    );
  const headings = [
    say("case-towards", naming(view.column)),
    say("case-away", naming(view.column)),
  ];
  const lists = ["towards", "away"].map((tone, side) =>
    make(
      `div.${tone}`,
      make("h4", headings[side]),
      sides[side].length
        ? make("ol.plain", sides[side].map(item))
        : make("p.muted", say("detail-nothing")),
    ),
  );
  return predicted === view.column ? lists : lists.reverse();
}

/** What a search for pairs found, if one was made for this case and class. */
async function pairsOf({ model, position, asked: view }) {
  if (!report.methods[view.method].marginalizes || !has(`${model}/pairs`)) return undefined;
  const [search] = await slice(`${model}/pairs`, position, position + 1);
  return search
    ? (await whole(`${model}/pairs/${search}`))[`${view.evaluator}/${view.column}`]
    : undefined;
}

/** What to say where single parts explain little or nothing. */
async function lead(shown, hasReasons) {
  const [pairs, part] = [await pairsOf(shown), report.partNoun];
  const [hasPairs, standsIn] = [
    pairs?.data.rows.length > 0,
    shown.view.method !== shown.asked.method,
  ];
  if (hasReasons && !hasPairs && !standsIn) return [];
  const own = hasReasons ? say("detail-weak-reasons", { part }) : say("case-no-reason", { part });
  const found = hasPairs || !standsIn ? (pairs?.sentences ?? []) : [];
  const items = found.map((text) => make("li", text));
  return [
    make("p", standsIn ? say("caveat-stand-in", { part }) : own),
    items.length > 0 && make("ul", items),
  ];
}

/** The parameters of a waterfall or a force plot, which start from the baseline. */
async function pathParams({ model, view, baseline }) {
  const byClass = await whole(`${model}/${view.method}/${view.evaluator}/path`);
  return { ...byClass[view.column], baseline: baseline * report.evaluators[view.evaluator].scale };
}

export async function showExplanation(card, shown, { strongest }) {
  const { model, parts, view, caveats } = shown;
  const sides = reasons(parts, model, view.evaluator);
  const hasReasons = sides.flat().length > 0;
  fill(ref("no-reason", card), await lead(shown, hasReasons));
  fill(ref("reasons-key", card), hasReasons && reasonsKey(methodOf(view.method), view));
  const comparisons = new Map();
  for (const reason of sides.flat()) comparisons.set(reason, await mainComparison(shown, reason));
  fill(ref("reasons", card), hasReasons && reasonLists(shown, sides, strongest, comparisons));
  fill(ref("reason-notes", card), hasReasons && minorFeatures(shown, sides));
  fill(
    ref("caveats", card),
    caveats.map((caveat) => make("p", caveat)),
  );
}

export async function showFullChart(card, shown, scale) {
  const { model, parts, view } = shown;
  const hasReasons = reasons(parts, model, view.evaluator).flat().length > 0;
  const pairs = await pairsOf(shown);
  ref("pairs-chart", card).hidden = !pairs?.data.rows.length;
  if (pairs?.data.rows.length) await draw(ref("pairs-chart", card), { ...pairs, spec: "instance" });
  const key = [
    parts.some((part) => part.positive || part.negative) && say("chart-thin-bars"),
    parts.some((part) => part.error) && say("chart-whiskers"),
  ];
  fill(ref("chart-key", card), hasReasons && view.hasBars && key.filter(Boolean).join(" "));
  ref("case-chart", card).hidden = !hasReasons;
  if (!hasReasons) return;
  const own = view.hasBars ? scaleTexts(view.evaluator, view.column) : await pathParams(shown);
  await draw(ref("case-chart", card), {
    spec: view.chart,
    data: { rows: chartRows(parts, view.evaluator) },
    params: {
      ...own,
      ...scale,
      title: chance(shown),
      max_features: view.maxFeatures,
      points: view.points,
      measures_all: methodOf(view.method).measuresAll,
    },
  });
}
