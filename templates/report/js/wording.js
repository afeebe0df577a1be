// A case in plain language: the twin of explainwidgets/_results/reasons.py, and tested against it.

import { say } from "../../shared/messages.js";
import { report } from "./archive.js";
import { isBinary } from "./data.js";
import { boundedPercent, dressed, showNumber, signed } from "./formats.js";
import { chanceOf, showLevel, stepOf, thresholdOf } from "./trial.js";

export const className = (column) => say("value-quoted", { text: report.classes[column] });

/** The values by which a message names an output column. */
export const naming = (column) => ({
  task: report.task,
  name: report.classes[column] ?? "",
});

/** What a chart calls its two directions, its unit and its axis. */
export function scaleTexts(evaluator, column) {
  const values = { ...naming(column), scale: evaluator };
  const { unit } = report.evaluators[evaluator];
  const title = say("chart-axis", values);
  const hasUnit = report.unit && evaluator === "prediction";
  return {
    towards: say("chart-towards", values),
    away: say("chart-away", values),
    axis_title: hasUnit ? say("chart-with-unit", { title, unit: report.unit }) : title,
    unit: say("scale-unit", { unit }),
  };
}

/** What the shared drawing functions need to colour a case's parts. */
export function shadingOf({ model, parts, view: { evaluator, column } }) {
  const { scale, unit } = report.evaluators[evaluator];
  const contributions = parts.map((part) => scale * part.contribution);
  const least = report.leastShade * scale * report.models[model].negligible[evaluator];
  const texts = scaleTexts(evaluator, column);
  return { ...texts, unit: unit === "none" ? "" : unit, contributions, least };
}

/** A written amount of what a regression predicts. */
export const withUnit = (text) => dressed(text, report.style);

const digits = (model, column) => [
  stepOf(model),
  isBinary ? chanceOf(column, thresholdOf(model)) : null,
];

/** A model's chance or score for one class, or a regression's number: the twin of `Task.show_output`. */
export const output = (number, model, column) =>
  report.isRegression
    ? withUnit(showNumber(number, stepOf(model)))
    : showLevel(number, ...digits(model, column));

/** A contribution with its sign and unit: +31 points. */
export function effectText(contribution, evaluator) {
  const { scale, unit } = report.evaluators[evaluator];
  const size = contribution * scale;
  return say("scale-amount", {
    number: evaluator === "prediction" ? withUnit(signed(size)) : signed(size),
    n: Number(Math.abs(size).toPrecision(2)),
    unit,
  });
}

/** One case's output as a heading: 93% chance of “default”. */
export function chance({ model, prediction, column }) {
  if (report.isRegression)
    return say("case-number-heading", { number: output(prediction[0], model) });
  if (report.isScore) {
    const number = output(prediction[column], model, column);
    return say("case-score-heading", { number, ...naming(column) });
  }
  const bounded = boundedPercent(prediction[column], ...digits(model, column));
  return say("case-chance-heading", { ...bounded, ...naming(column) });
}

/** What the model predicts. The chance of the class in view stands beside it on the page. */
export function verdict({ model, prediction, predicted, column }) {
  const own = output(prediction[predicted], model, predicted);
  if (report.isRegression) return say("case-verdict-number", { number: own });
  return isBinary && predicted !== column
    ? say("case-verdict-other", naming(predicted))
    : say("case-verdict-class", { ...naming(predicted), chance: own });
}

export const subject = ({ label, value }) =>
  value ? say("case-subject", { label, value }) : label;

export const typicalText = ({ value, typical }) =>
  typical === value ? say("case-typical-same") : typical;

export const strongestFirst = (parts) =>
  [...parts].sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution));

/** The parts that are large enough to be reasons, strongest first. */
export function worthNaming(parts, model, evaluator) {
  const ranked = strongestFirst(parts);
  const floor = Math.max(
    report.worthNaming * Math.abs(ranked[0]?.contribution ?? 0),
    report.models[model].negligible[evaluator],
  );
  return ranked.filter(({ contribution }) => contribution && Math.abs(contribution) >= floor);
}

/** The main reasons for and against, strongest first. */
export function reasons(parts, model, evaluator) {
  const named = worthNaming(parts, model, evaluator);
  return [1, -1].map((sign) => named.filter((one) => sign * one.contribution > 0).slice(0, 3));
}
