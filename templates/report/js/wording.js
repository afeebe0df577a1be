// A case in plain language: the twin of explainwidgets/_results/reasons.py, and tested against it.

import { report } from "./archive.js";
import { capitalised, percent, showNumber, signed } from "./formats.js";

export const className = (column) => `“${report.classes[column]}”`;

/** A text from Python, with a class's name in place of its mark. */
export const naming = (text, column) => text.replace("{class}", () => report.classes[column]);

/** What a chart calls its two directions, its unit and its axis. */
export function scaleTexts(evaluator, column) {
  const texts = Object.entries(report.evaluators[evaluator].texts);
  return Object.fromEntries(texts.map(([name, text]) => [name, naming(text, column)]));
}

/** A prediction for one class, or a regression's number. */
export const output = (number) => (report.isRegression ? showNumber(number) : percent(number));

/** A contribution with its sign and unit: +31 points. */
export function effectText(contribution, evaluator) {
  const { scale, unit } = report.evaluators[evaluator];
  const number = signed(contribution * scale);
  return `${number} ${number.slice(1) === "1" ? unit.replace(/s$/, "") : unit}`.trim();
}

/** One case's output as a heading: 93% chance of “default”. */
export function chance(prediction, column) {
  if (report.isRegression) return `Prediction: ${showNumber(prediction[0])}`;
  return capitalised(`${percent(prediction[column])} chance of ${className(column)}`);
}

/** What the model predicts. The chance of the class in view stands beside it on the page. */
export function verdict(prediction, predicted) {
  if (report.isRegression) return `The model predicts ${showNumber(prediction[0])}.`;
  return `The model predicts ${className(predicted)} (${percent(prediction[predicted])}).`;
}

export const subject = ({ label, value }) => (value ? `${label}: ${value}` : label);

export const typicalText = ({ value, typical }) => (typical === value ? "the same" : typical);

export const strongestFirst = (parts) =>
  [...parts].sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution));

/** The main reasons for and against, strongest first. */
export function reasons(parts, evaluator, most = 3) {
  const ranked = strongestFirst(parts);
  const floor = Math.max(
    report.wording.worthNaming * Math.abs(ranked[0]?.contribution ?? 0),
    report.evaluators[evaluator].negligible,
  );
  const side = (sign) =>
    ranked.filter(({ contribution }) => sign * contribution > 0 && sign * contribution >= floor);
  return [side(1).slice(0, most), side(-1).slice(0, most)];
}
