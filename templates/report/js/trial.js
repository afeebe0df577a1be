// The cut-offs and costs that the reader is trying. They hold from page to page.
// A "threshold" is a chance or score of the second class, and a "cut-off" the same for a class in view.

import { say } from "../../shared/messages.js";
import { report } from "./archive.js";
import { percent, showNear, significant } from "./formats.js";

const own = report.models.map(({ threshold }) => threshold);
const thresholds = [...own];

export const thresholdOf = (model) => thresholds[model];
export const isMoved = (model) => thresholds[model] !== own[model];

/** Turns a threshold into a class's cut-off, and back. */
export const chanceOf = (column, limit) =>
  column === 1 ? limit : Number(((report.isScore ? 0 : 1) - limit).toFixed(12));

/** A chance or a score as text, given a step and perhaps a cut-off. */
export const showLevel = report.isScore ? showNear : percent;

/** Decide at this chance of a class; with null, as the report does. */
export function tryCutOff(model, column, cutOff) {
  thresholds[model] = cutOff === null ? own[model] : chanceOf(column, cutOff);
}

/** Without the hair by which scikit-learn's threshold of 0 is stored below itself. */
export const roundCutOff = (limit) => (Math.abs(limit) < 1e-300 ? 0 : limit);

/** The twin of `Task.show_cut_off`. */
export function showCutOff(given) {
  const limit = roundCutOff(given);
  const digits = Number(limit.toPrecision(6)) === Number(limit.toFixed(15)) ? 6 : 4;
  if (report.isScore) return significant(limit, digits);
  return say("value-percent", { number: significant(100 * limit, digits) });
}

/** The twin of `Task.step`, which gets finer as the reader moves the cut-off towards an end. */
export function stepOf(model) {
  const step = report.models[model].step ?? Number.POSITIVE_INFINITY;
  if (report.isScore || !isMoved(model)) return step;
  const rarest = Math.max(Math.min(thresholds[model], 1 - thresholds[model], 0.1), 1e-8);
  return Math.min(step, 10 ** Math.floor(Math.log10(rarest / 5) + 1e-9));
}

/** A chance with its odds divided by those of another, which thereby becomes one half. */
export const against = (chance, middle) =>
  (chance * (1 - middle)) / (chance * (1 - middle) + (1 - chance) * middle);

/** Gauges and sliders run evenly, but centre on a cut-off that would be lost at one end. */
const middleOf = (model, column) =>
  Math.abs(own[model] - 0.5) > 0.45 ? chanceOf(column, own[model]) : 0.5;

/** A score's lead over another as a share, which is one half where there is none. */
export const leading = (model, lead) => 1 / (1 + Math.exp(-lead / report.models[model].scoreUnit));

/** Where a class's chance or score lies on a gauge, from 0 to 1. */
export const placeOf = (model, column, level) =>
  report.isScore
    ? leading(model, level - chanceOf(column, own[model]))
    : against(level, middleOf(model, column));

/** The round chance or score at a slider's place. */
export function chanceAt(model, column, { value }) {
  if (report.isScore) {
    const lead = report.models[model].scoreUnit * Math.log(value / (100 - value));
    const step = stepOf(model) / 10;
    const score = chanceOf(column, own[model]) + Math.round(lead / step) * step;
    return Number(roundCutOff(score).toPrecision(12));
  }
  const chance = against(value / 100, 1 - middleOf(model, column));
  const rarer = Number(Math.min(chance, 1 - chance).toPrecision(2));
  return chance > 0.5 ? chanceOf(0, rarer) : rarer;
}

/** Put a slider at the cut-off, unless it is there as nearly as it can be. */
export function placeSlider(slider, model, column) {
  const cutOff = chanceOf(column, thresholds[model]);
  if (chanceAt(model, column, slider) !== cutOff)
    slider.value = Math.round(100 * placeOf(model, column, cutOff));
}

/** When the model predicts a class, and whose choice that is. */
export function ruleOf(model, column) {
  const [limit, original] = [thresholds, own].map((all) =>
    showCutOff(chanceOf(column, all[model])),
  );
  const values = {
    task: report.task,
    name: report.classes[column],
    tie: column === 0,
    limit,
    original,
  };
  return isMoved(model) ? say("detail-own-rule", values) : say("case-rule", values);
}
