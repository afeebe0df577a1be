// The cases as the views need them. A model is its position in `report.models`, a case its
// position in the data, and a class its column in the model's output.

import { has, remembered, report, slice, textsAt, whole } from "./archive.js";
import { against, leading, thresholdOf } from "./trial.js";

export const columns = report.classes.map((_, column) => column);
export const models = report.models.map((_, model) => model);
export const isBinary = columns.length === 2;
/** Each case's actual class or number, with NaN where unknown; null without outcomes. */
export const outcomes = async () => (has("outcomes") ? whole("outcomes") : null);

/** The predicted class. */
export function decide(prediction, threshold) {
  return isBinary ? Number(prediction[1] > threshold) : prediction.indexOf(Math.max(...prediction));
}

/** The model's output for a case. Of very many classes, those left out of the file have −∞. */
export async function predictionOf(model, position) {
  const start = position * columns.length;
  return [...(await slice(`${model}/predictions`, start, start + columns.length))];
}

/** How far the predicted class's score is from the cut-off, or ahead of the runner-up's. */
function leadOf(scores, threshold) {
  const [second, first] = scores.slice().sort().slice(-2);
  return isBinary ? Math.abs(scores[1] - threshold) : first - second;
}

const decided = [];

/**
 * Every case's predicted class, and `confidence` as `Predictions` has it (or a regression's
 * number), at the cut-off in use.
 */
export async function decisions(model) {
  const [outputs, threshold] = [await whole(`${model}/predictions`), thresholdOf(model)];
  if (decided[model]?.threshold === threshold) return decided[model];
  const predicted = new Uint32Array(report.size);
  const confidence = new Float64Array(report.size);
  for (let at = 0; at < report.size; at++) {
    const prediction = outputs.subarray(at * columns.length, (at + 1) * columns.length);
    const column = decide(prediction, threshold);
    predicted[at] = column;
    if (report.isScore) confidence[at] = leading(model, leadOf(prediction, threshold));
    else if (!isBinary) confidence[at] = prediction[column];
    else confidence[at] = against(prediction[column], column ? threshold : 1 - threshold);
  }
  decided[model] = { outputs, predicted, confidence, threshold };
  return decided[model];
}

const STAND_IN = "-stand-in";
const SHAPLEY = { measuresAll: true, isAdditive: true };

/** What the page must know of a method, or of the Shapley values that stand in for one. */
export const methodOf = (name) => (name.endsWith(STAND_IN) ? SHAPLEY : report.methods[name]);

/** The method and scale of a case's stand-in, if it has one that is meant for this `use`. */
export async function standInOf(model, position, method, use) {
  const name = `${model}/${method}/stand-ins`;
  const [own] = has(name) ? await slice(name, position, position + 1) : [0];
  if (own < { list: 1, page: 2 }[use]) return null;
  return { method: method + STAND_IN, evaluator: report.ownScale };
}

/** The lines of text that are stored for a case under this name, if any. */
export async function linesOf(name, position) {
  const [text] = has(`${name}/list`) ? await textsAt(name, position, position + 1) : [];
  return text ? text.split("\n") : [];
}

/** Where a case's parts start and end in the arrays that hold something per part. */
export async function spanOf(model, position) {
  const { width } = report.models[model];
  if (width !== null) return [position * width, (position + 1) * width];
  return [...(await slice(`${model}/offsets`, position, position + 2))];
}

/** The name, value and typical value of each of a case's parts. */
export async function partsOf(model, position) {
  const span = await spanOf(model, position);
  if (has(`${model}/labels/list`)) {
    const values = await textsAt(`${model}/values`, ...span);
    const labels = await textsAt(`${model}/labels`, ...span);
    return labels.map((label, part) => ({ part, label, value: values[part], typical: "" }));
  }
  const features = await whole(`${model}/features`);
  const values = await textsAt(
    `${model}/values`,
    ...span,
    features.map(({ style }) => style),
  );
  return features.map(({ label, typical, style }, part) => ({
    part,
    style,
    label,
    value: values[part],
    typical,
  }));
}

/** Stored numbers for a class. Of two classes, NaN in the first means minus the second's. */
async function forClass(name, column, span) {
  const own = await slice(`${name}/${column}`, ...span);
  if (!isBinary || column === 1) return own;
  const second = await slice(`${name}/1`, ...span);
  return own.map((number, at) => (Number.isNaN(number) ? 0 - second[at] : number));
}

/** The twin of `difference` in explainwidgets/_results/evaluators.py. */
function difference(evaluator, p, shift, nRows) {
  if (evaluator === report.ownScale) return shift;
  const q = Math.min(Math.max(p - shift, 0), 1);
  let ratio = (p * nRows + 1) / (q * nRows + 1);
  if (evaluator === "weight_of_evidence") {
    ratio *= ((1 - q) * nRows + columns.length - 1) / ((1 - p) * nRows + columns.length - 1);
  }
  return Math.log2(ratio);
}

/** For prediction difference: how far forgetting each part lowers the prediction. */
export async function shiftsOf(model, position, method, column) {
  return forClass(`${model}/${method}/shifts`, column, await spanOf(model, position));
}

/** A case's parts, each with its contribution. `view` holds a method, an evaluator and a column. */
export async function contributionsOf(model, position, { method, evaluator, column }) {
  const span = await spanOf(model, position);
  const parts = await partsOf(model, position);
  let numbers;
  if (methodOf(method).marginalizes) {
    const p = (await predictionOf(model, position))[column];
    const shifts = await shiftsOf(model, position, method, column);
    numbers = shifts.map((shift) =>
      difference(evaluator, p, shift, report.models[model].nReference),
    );
  } else {
    numbers = await forClass(`${model}/${method}/${evaluator}`, column, span);
  }
  const own = `${model}/${method}/values`;
  const values = has(`${own}/list`) ? await textsAt(own, ...span) : parts.map((p) => p.value);
  return parts.map((part, at) => ({ ...part, value: values[at], contribution: numbers[at] }));
}

/** Where each feature's levels start, when they are numbered across all features. */
const levelStarts = remembered(async (model) => {
  const starts = [0];
  for (const { levels } of await whole(`${model}/features`))
    starts.push(starts.at(-1) + levels.length);
  return starts;
});

/** All that is known of one explanation: its parts with errors and averages, and its caveats. */
export async function explanationOf(model, position, view) {
  const name = `${model}/${view.method}/${view.evaluator}/${view.column}`;
  const span = await spanOf(model, position);
  const optional = (what, range) =>
    has(`${name}/${what}`) ? slice(`${name}/${what}`, ...range) : [];
  const [parts, errors, [baseline], ...caveats] = await Promise.all([
    contributionsOf(model, position, view),
    optional("errors", span),
    optional("baselines", [position, position + 1]),
    linesOf(`${model}/caveats`, position),
    linesOf(`${name}/caveats`, position),
  ]);
  for (const part of parts)
    Object.assign(part, { error: errors[part.part] ?? 0, positive: 0, negative: 0 });
  if (has(`${name}/averages`)) {
    const [pairs, levels, starts] = await Promise.all([
      whole(`${name}/averages`),
      slice(`${model}/levels`, ...span),
      levelStarts(model),
    ]);
    for (const part of parts) {
      const level = starts[part.part] + levels[part.part];
      Object.assign(part, { positive: pairs[2 * level], negative: pairs[2 * level + 1] });
    }
  }
  return { parts, baseline, caveats: [...report.models[model].caveats, ...caveats.flat()] };
}
