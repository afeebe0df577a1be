// The models that the file carries, which explainwidgets/_report/live/packing.py writes.
// A row has a number for each raw column: a level's position, a date's seconds, or NaN for a gap.

import { remembered, report, slice, whole } from "../archive.js";
import { isBinary, models, predictionOf } from "../data.js";
import { linearForm } from "./linear.js";
import { linked } from "./links.js";
import { treeForm } from "./trees.js";

const FORMS = { trees: treeForm, linear: linearForm };
const CHECKED_CASES = 20;

/** The nearest value that a column can hold. */
function snapped({ step, isSingle }, value) {
  if (step) return Math.round(value / step) * step;
  return isSingle ? Math.fround(value) : value;
}

/** A forest's even vote is a tie, though 50 hundredths add up to a little over a half. */
const tidy = (chance) => Number(chance.toFixed(12));

function outputsOf(link, sums) {
  const own = linked(link, sums);
  const all = isBinary ? [(report.isScore ? 0 : 1) - own[0], own[0]] : own;
  const isMean = report.task === "class" && ["identity", "calibrated"].includes(link.kind);
  return isMean ? all.map((chance) => (chance > 1e-9 ? tidy(chance) : Math.max(chance, 0))) : all;
}

/**
 * A model's fields and features, and `at(row)`. That gives the `prediction`, what it would be
 * `with` other values in some columns, and the `cuts` of a column that can matter to this row.
 */
export const carried = remembered(async (model) => {
  const description = await whole(`${model}/live`);
  const { fields, features, link } = description;
  const read = async (name) => [name, await whole(`${model}/live/${name}`)];
  const arrays = Object.fromEntries(await Promise.all(description.arrays.map(read)));
  const form = FORMS[description.kind](arrays, description);
  let start = 0;
  for (const [part, feature] of features.entries()) {
    feature.tried = feature.weights.map(() => []);
    for (const column of feature.columns) Object.assign(fields[column], { column, part });
  }
  for (const { part } of fields)
    for (const values of features[part].tried) values.push(arrays.tried[start++]);
  const at = (row) => {
    const own = form(fields.map((field, column) => snapped(field, row[column])));
    const changed = (columns, values) => {
      const held = values.map((value, k) => snapped(fields[columns[k]], value));
      return outputsOf(link, own.sums(columns, held));
    };
    return { prediction: changed([], []), with: changed, cuts: own.cuts, isStepped: own.isStepped };
  };
  return { model, fields, features, arrays, at };
});

export async function rowOf({ model, fields }, position) {
  const start = position * fields.length;
  return [...(await slice(`${model}/live/cases`, start, start + fields.length))];
}

const isNear = (ours, theirs, tolerance) =>
  ours.every(
    (own, k) =>
      theirs[k] === Number.NEGATIVE_INFINITY || // A class that the file leaves out for this case.
      Math.abs(own - theirs[k]) <= tolerance + 1e-11 * Math.abs(own) + 1e-12,
  );

async function agrees(model) {
  const own = await carried(model);
  const { rows, answers, tolerances } = own.arrays;
  const nth = (array, at, width) => [...array.subarray(at * width, (at + 1) * width)];
  for (const [at, tolerance] of tolerances.entries()) {
    const { prediction } = own.at(nth(rows, at, own.fields.length));
    if (!isNear(prediction, nth(answers, at, report.classes.length), tolerance)) return false;
  }
  // The cases were explained later, by when the model may have been fitted again.
  const loosest = Math.max(...tolerances);
  for (let at = 0; at < Math.min(report.hasCases ? report.size : 0, CHECKED_CASES); at++) {
    const { prediction } = own.at(await rowOf(own, at));
    const stored = await predictionOf(model, at);
    if (!isNear(prediction, stored, Math.max(loosest, 1e-6))) return false;
  }
  return true;
}

/** Whether every model here gives the answers that the real one gave when the file was made. */
export const isSound = remembered(async () => {
  const results = await Promise.all(models.map((model) => agrees(model).catch(() => false)));
  return results.every(Boolean);
});
