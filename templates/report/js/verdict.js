// What the model predicts for a case, where that stands against the threshold, and what happened.

import { say, sayParts } from "../../shared/messages.js";
import { report } from "./archive.js";
import { columns, isBinary } from "./data.js";
import { fill, make, meter, quoted, ref } from "./dom.js";
import { amount } from "./formats.js";
import { chanceOf, placeOf, ruleOf, showCutOff, showLevel, stepOf, thresholdOf } from "./trial.js";
import { className, naming, output, verdict, withUnit } from "./wording.js";

const LIKELIEST = 4;

/** A regression gets no average: readers would try to reach the prediction from it by the bars. */
function context({ model, column }) {
  if (report.isRegression) return [];
  const mean = report.models[model].averages?.[column];
  const rule = isBinary
    ? ruleOf(model, column)
    : say("detail-likeliest", { n: columns.length, task: report.task });
  if (mean === undefined) return rule;
  return `${rule} ${say("detail-average", { ...naming(column), average: showLevel(mean, stepOf(model)) })}`;
}

function grade({ prediction, predicted }, actual) {
  if (!report.isRegression) return actual === predicted ? say("case-right") : say("case-wrong");
  const error = prediction[0] - actual;
  if (error === 0) return say("case-exact");
  const size = { amount: withUnit(amount(Math.abs(error))) };
  return error > 0 ? say("case-too-high", size) : say("case-too-low", size);
}

function outcome(shown, actual) {
  if (Number.isNaN(actual)) return [];
  const text = report.isRegression ? output(actual, shown.model) : quoted(className(actual));
  const isWrong = !report.isRegression && actual !== shown.predicted;
  const badge = make(isWrong ? "span.badge" : "span.badge.plain", grade(shown, actual));
  return [...sayParts("case-actual", { outcome: text }), " ", badge];
}

/** The chance of the class in view, on a line that marks where the decision changes. */
function scale({ model, prediction, column }) {
  const cutOff = chanceOf(column, thresholdOf(model));
  const [at, own] = [cutOff, prediction[column]].map((one) => placeOf(model, column, one));
  const mark = make(
    "span.mark",
    make("span", say("detail-threshold", { limit: showCutOff(cutOff) })),
  );
  mark.style.left = `${100 * at}%`;
  mark.firstChild.style.translate = `${-100 * at}%`;
  const chance = make("strong", output(prediction[column], model, column));
  const heading = report.isScore
    ? sayParts("case-score-heading", { number: chance, ...naming(column) })
    : sayParts("detail-chance", { chance, ...naming(column) });
  return [make("p", heading), make("div.scale", meter(own, "towards"), mark)];
}

/** The leading classes. A score has no full scale, and so no bar. */
function likeliest({ model, prediction, column }) {
  const text = (level) => showLevel(level, report.isScore ? stepOf(model) : undefined);
  const ranked = [...columns].sort((a, b) => prediction[b] - prediction[a]);
  const shown = ranked.filter((one, rank) => rank < LIKELIEST || one === column);
  const row = (one) => [
    make("span.name", quoted(report.classes[one])),
    report.isScore ? make("span") : meter(prediction[one], one === column ? "towards" : "neutral"),
    make("span.number", say("noun-amount", { task: report.task, chance: text(prediction[one]) })),
  ];
  return make("div.chances", shown.map(row));
}

export const gauge = (shown) =>
  !report.isRegression && (isBinary ? scale(shown) : likeliest(shown));

export function showVerdict(card, shown, actual) {
  ref("verdict", card).textContent = verdict(shown);
  fill(ref("context", card), context(shown));
  fill(ref("outcome", card), outcome(shown, actual));
  fill(ref("gauge", card), gauge(shown));
}
