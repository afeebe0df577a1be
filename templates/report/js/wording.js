// A case in plain language: the twin of explainwidgets/_results/reasons.py, and tested against it.

import { say } from "../../shared/messages.js";
import { report } from "./archive.js";
import { boundedPercent, percent, showNumber, signed } from "./formats.js";

export const className = (column) => say("value-quoted", { text: report.classes[column] });

/** The values by which a message names an output column. */
export const naming = (column) => ({
  task: report.isRegression ? "number" : "class",
  name: report.classes[column] ?? "",
});

/** What a chart calls its two directions, its unit and its axis. */
export function scaleTexts(evaluator, column) {
  const values = { ...naming(column), scale: evaluator };
  const { unit } = report.evaluators[evaluator];
  return {
    towards: say("chart-towards", values),
    away: say("chart-away", values),
    axis_title: say("chart-axis", values),
    unit: say("scale-unit", { unit }),
  };
}

/** What the shared drawing functions need to colour a case's parts. */
export function shadingOf(parts, { evaluator, column }) {
  const { scale, unit } = report.evaluators[evaluator];
  const contributions = parts.map((part) => scale * part.contribution);
  return { ...scaleTexts(evaluator, column), unit: unit === "none" ? "" : unit, contributions };
}

/** A prediction for one class, or a regression's number. */
export const output = (number) => (report.isRegression ? showNumber(number) : percent(number));

/** A contribution with its sign and unit: +31 points. */
export function effectText(contribution, evaluator) {
  const { scale, unit } = report.evaluators[evaluator];
  const size = contribution * scale;
  return say("scale-amount", {
    number: signed(size),
    n: Number(Math.abs(size).toPrecision(2)),
    unit,
  });
}

/** One case's output as a heading: 93% chance of “default”. */
export function chance(prediction, column) {
  if (report.isRegression) return say("case-number-heading", { number: showNumber(prediction[0]) });
  return say("case-chance-heading", { ...boundedPercent(prediction[column]), ...naming(column) });
}

/** What the model predicts. The chance of the class in view stands beside it on the page. */
export function verdict(prediction, predicted) {
  if (report.isRegression) return say("case-verdict-number", { number: showNumber(prediction[0]) });
  return say("case-verdict-class", {
    ...naming(predicted),
    chance: percent(prediction[predicted]),
  });
}

export const subject = ({ label, value }) =>
  value ? say("case-subject", { label, value }) : label;

export const typicalText = ({ value, typical }) =>
  typical === value ? say("case-typical-same") : typical;

export const strongestFirst = (parts) =>
  [...parts].sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution));

/** The main reasons for and against, strongest first. */
export function reasons(parts, evaluator, most = 3) {
  const ranked = strongestFirst(parts);
  const floor = Math.max(
    report.worthNaming * Math.abs(ranked[0]?.contribution ?? 0),
    report.evaluators[evaluator].negligible,
  );
  const side = (sign) =>
    ranked.filter(({ contribution }) => sign * contribution > 0 && sign * contribution >= floor);
  return [side(1).slice(0, most), side(-1).slice(0, most)];
}
