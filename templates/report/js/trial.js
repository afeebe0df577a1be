// The cut-offs and costs that the reader is trying. They hold from page to page.
// A "threshold" is a chance of the second class, and a "cut-off" the same for a class in view.

import { say } from "../../shared/messages.js";
import { report } from "./archive.js";
import { significant } from "./formats.js";

const own = report.models.map(({ threshold }) => threshold);
const thresholds = [...own];

export const thresholdOf = (model) => thresholds[model];
export const isMoved = (model) => thresholds[model] !== own[model];

/** Turns a threshold into a class's cut-off, and back. */
export const chanceOf = (column, share) => (column === 1 ? share : Number((1 - share).toFixed(12)));

/** Decide at this chance of a class; with null, as the report does. */
export function tryCutOff(model, column, cutOff) {
  thresholds[model] = cutOff === null ? own[model] : chanceOf(column, cutOff);
}

/** The twin of `show_cut_off` in explainwidgets/_results/task.py. */
export function showCutOff(chance) {
  const digits = Number(chance.toPrecision(6)) === Number(chance.toFixed(15)) ? 6 : 4;
  return say("value-percent", { number: significant(100 * chance, digits) });
}

/** The twin of `Task.step`, which gets finer as the reader moves the cut-off towards an end. */
export function stepOf(model) {
  const step = report.models[model].step ?? Number.POSITIVE_INFINITY;
  if (!isMoved(model)) return step;
  const rarest = Math.max(Math.min(thresholds[model], 1 - thresholds[model], 0.1), 1e-8);
  return Math.min(step, 10 ** Math.floor(Math.log10(rarest / 5) + 1e-9));
}

/** A chance with its odds divided by those of another, which thereby becomes one half. */
export const against = (chance, middle) =>
  (chance * (1 - middle)) / (chance * (1 - middle) + (1 - chance) * middle);

/** Gauges and sliders run evenly, but centre on a cut-off that would be lost at one end. */
const middleOf = (model, column) =>
  Math.abs(own[model] - 0.5) > 0.45 ? chanceOf(column, own[model]) : 0.5;

/** Where a class's chance lies on a gauge, from 0 to 1. */
export const placeOf = (model, column, chance) => against(chance, middleOf(model, column));

/** The round chance at a slider's place. */
export function chanceAt(model, column, { value }) {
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
  const values = { name: report.classes[column], tie: column === 0, limit, original };
  return isMoved(model) ? say("detail-own-rule", values) : say("case-rule", values);
}
