// Which changes a case's page shows before the reader picks one.

import { answersFor } from "./answers.js";
import { whole } from "./archive.js";
import { undressed } from "./formats.js";
import { strongestFirst } from "./wording.js";

export const flips = (answer, predicted) =>
  answer.predicted !== null && answer.predicted !== predicted;

/** Each model's answers to the values of a feature. */
export const answersTo = (all, key) => Promise.all(all.map((shown) => answersFor(shown, key)));

/** The features with answers in any model, strongest first, as pairs of key and name. */
export async function featuresToTry(all) {
  const found = new Map();
  for (const { model, parts } of all) {
    const features = await whole(`${model}/features`);
    for (const { part } of strongestFirst(parts)) {
      if (features[part].tried.length) found.set(features[part].key, features[part].label);
    }
  }
  return [...found];
}

/** The changes that could happen, each with how far it moves a prediction, and if that flips it. */
export function plausible(all, answers) {
  return answers.flatMap((own, model) => {
    const { prediction, column, predicted, own: parts } = all[model];
    const isNew = ({ part, value }) => value !== parts[part]?.value;
    return own
      .filter((answer) => isNew(answer) && !answer.isMissing && !answer.clash)
      .map((answer) => ({
        value: answer.value,
        move: Math.abs(answer.number - prediction[column]),
        flips: flips(answer, predicted),
      }));
  });
}

/** The change that flips a prediction most narrowly, or else the one that moves it most. */
export function telling(found) {
  const byMove = [...found].sort((a, b) => a.move - b.move);
  return byMove.find((one) => one.flips) ?? byMove.at(-1);
}

/** The strongest feature that flips a prediction or, failing that, can change. */
export async function openingFeature(all, features) {
  let first;
  for (const [key] of features) {
    const best = telling(plausible(all, await answersTo(all, key)));
    if (best?.flips) return key;
    if (best) first ??= key;
  }
  return first ?? features[0]?.[0];
}

/** A number's answers for the nearest values below and above the case's own. */
function neighbours(answers, { value, style }) {
  const side = (sign) =>
    answers.filter((one) => sign * (undressed(one.value, style) - undressed(value, style)) > 0);
  return [side(-1).at(-1), side(1)[0]].filter((answer) => answer && !answer.clash);
}

/** Of a regression, the steps to a next value that raise and lower it most, where there are any. */
export async function strongestSteps([shown]) {
  const steps = [];
  for (const [key] of await featuresToTry([shown])) {
    const answers = await answersFor(shown, key);
    for (const { value, number } of neighbours(answers, shown.own[answers[0].part]))
      steps.push({ key, value, move: number - shown.prediction[0] });
  }
  steps.sort((a, b) => b.move - a.move);
  return [steps.find(({ move }) => move > 0), steps.findLast(({ move }) => move < 0)].filter(
    Boolean,
  );
}
