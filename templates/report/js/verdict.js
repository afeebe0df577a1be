// What the model predicts for a case, where that stands against the threshold, and what happened.

import { say, sayParts } from "../../shared/messages.js";
import { report } from "./archive.js";
import { columns, isBinary } from "./data.js";
import { fill, make, meter, quoted, ref } from "./dom.js";
import { amount, percent, showNumber, significant } from "./formats.js";
import { className, naming, verdict } from "./wording.js";

const LIKELIEST = 4;

const exactPercent = (share) => say("value-percent", { number: significant(100 * share, 3) });

/** A threshold is held as a chance of the second class. This turns it to a class, and back. */
export const chanceOf = (column, share) => (column === 1 ? share : Number((1 - share).toFixed(12)));

function rule({ model, column, threshold }) {
  if (!isBinary) return say("detail-likeliest", { n: columns.length });
  const own = report.models[model].threshold;
  const [limit, original] = [threshold, own].map((one) => exactPercent(chanceOf(column, one)));
  const values = { ...naming(column), tie: column === 0, limit, original };
  return threshold === own ? say("case-rule", values) : say("detail-own-rule", values);
}

function context(shown) {
  const mean = report.models[shown.model].averages?.[shown.column];
  const sentences = report.isRegression ? [] : [rule(shown)];
  if (mean !== undefined) {
    const average = report.isRegression ? significant(mean, 4) : percent(mean);
    sentences.push(say("detail-average", { ...naming(shown.column), average }));
  }
  return sentences.join(" ");
}

function grade({ prediction, predicted }, actual) {
  if (!report.isRegression) return actual === predicted ? say("case-right") : say("case-wrong");
  const error = prediction[0] - actual;
  if (error === 0) return say("case-exact");
  const size = { amount: amount(Math.abs(error)) };
  return error > 0 ? say("case-too-high", size) : say("case-too-low", size);
}

function outcome(shown, actual) {
  if (Number.isNaN(actual)) return [];
  const text = report.isRegression ? showNumber(actual) : quoted(className(actual));
  const isWrong = !report.isRegression && actual !== shown.predicted;
  const badge = make(isWrong ? "span.badge" : "span.badge.plain", grade(shown, actual));
  return [...sayParts("case-actual", { outcome: text }), " ", badge];
}

/** The chance of the class in view, on a line that marks where the decision changes. */
function scale({ prediction, column, threshold }) {
  const at = chanceOf(column, threshold);
  const mark = make(
    "span.mark",
    make("span", say("detail-threshold", { limit: exactPercent(at) })),
  );
  mark.style.left = `${100 * at}%`;
  mark.firstChild.style.translate = `${-100 * at}%`;
  const chance = make("strong", percent(prediction[column]));
  const heading = make("p", sayParts("detail-chance", { chance, ...naming(column) }));
  return [heading, make("div.scale", meter(prediction[column], "towards"), mark)];
}

function likeliest({ prediction, column }) {
  const ranked = [...columns].sort((a, b) => prediction[b] - prediction[a]);
  const shown = ranked.filter((one, rank) => rank < LIKELIEST || one === column);
  const row = (one) => [
    make("span.name", quoted(report.classes[one])),
    meter(prediction[one], one === column ? "towards" : "neutral"),
    make("span.number", percent(prediction[one])),
  ];
  return make("div.chances", shown.map(row));
}

export function showVerdict(card, shown, actual) {
  ref("verdict", card).textContent = verdict(shown.prediction, shown.predicted);
  fill(ref("context", card), context(shown));
  fill(ref("outcome", card), outcome(shown, actual));
  fill(ref("gauge", card), !report.isRegression && (isBinary ? scale(shown) : likeliest(shown)));
}
