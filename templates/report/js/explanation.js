// Why a model predicted what it did for a case: the reasons in words, and the chart.

import { say, sayParts } from "../../shared/messages.js";
import { has, report, slice, whole } from "./archive.js";
import { draw, largest, pointsFactor, total } from "./charts.js";
import { methodOf } from "./data.js";
import { fill, make, quoted, ref } from "./dom.js";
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

/** The parameters with which several models' charts of a case share one scale. */
export function sharedScale(all) {
  if (all[0].view.hasBars) return { extent: largest(all.map(reach)) };
  const places = all.flatMap(stations);
  return { domain: all.length > 1 ? [Math.min(...places), Math.max(...places)] : null };
}

function reasonLists({ parts, asked, view }, sides) {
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
        quoted(reason.value ? `${reason.label}:` : reason.label),
        " ",
        quoted(reason.value),
      ),
      make("span.effect", effect(reason)),
      reason.typical &&
        report.methods[asked.method].showsTypical &&
        make("span.typical", sayParts("case-typical", { value: quoted(typicalText(reason)) })),
    );
  const named = naming(view.column);
  const headings = [say("case-towards", named), say("case-away", named)];
  return ["towards", "away"].map((tone, side) =>
    make(
      `div.${tone}`,
      make("h4", headings[side]),
      sides[side].length
        ? make("ol.plain", sides[side].map(item))
        : make("p.muted", say("detail-nothing")),
    ),
  );
}

/** What a search for pairs found, if one was made for this case and class. */
async function pairsOf({ model, position, asked: view }) {
  if (!report.methods[view.method].marginalizes || !has(`${model}/pairs`)) return undefined;
  const [search] = await slice(`${model}/pairs`, position, position + 1);
  return search
    ? (await whole(`${model}/pairs/${search}`))[`${view.evaluator}/${view.column}`]
    : undefined;
}

async function showPairs(card, shown, hasReasons) {
  const pairs = await pairsOf(shown);
  const hasPairs = pairs?.data.rows.length > 0;
  const [standsIn, part] = [shown.view.method !== shown.asked.method, report.partNoun];
  let lead = hasReasons ? say("detail-weak-reasons", { part }) : say("case-no-reason", { part });
  if (standsIn) lead = say("caveat-stand-in", { part });
  const lines = [
    make("p", lead),
    pairs &&
      (hasPairs || !standsIn) &&
      make(
        "ul",
        pairs.sentences.map((text) => make("li", text)),
      ),
  ];
  fill(ref("no-reason", card), (hasPairs || standsIn || !hasReasons) && lines);
  ref("pairs-chart", card).hidden = !hasPairs;
  if (hasPairs) await draw(ref("pairs-chart", card), { ...pairs, spec: "instance" });
}

/** The parameters of a waterfall or a force plot, which start from the baseline. */
async function pathParams({ model, view, baseline }) {
  const byClass = await whole(`${model}/${view.method}/${view.evaluator}/path`);
  return { ...byClass[view.column], baseline: baseline * report.evaluators[view.evaluator].scale };
}

export async function showExplanation(card, shown, scale) {
  const { model, parts, view, caveats } = shown;
  const sides = reasons(parts, model, view.evaluator);
  const hasReasons = sides.flat().length > 0;
  fill(ref("reasons", card), hasReasons && reasonLists(shown, sides));
  fill(
    ref("caveats", card),
    caveats.map((caveat) => make("p", caveat)),
  );
  const key = [
    parts.some((part) => part.positive || part.negative) && say("chart-thin-bars"),
    parts.some((part) => part.error) && say("chart-whiskers"),
  ];
  fill(ref("chart-key", card), hasReasons && view.hasBars && key.filter(Boolean).join(" "));
  await showPairs(card, shown, hasReasons);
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
