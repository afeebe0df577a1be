// The answers that the model gave when prediction difference altered a case.

import { say } from "../../shared/messages.js";
import { report, slice, textsAt, whole } from "./archive.js";
import { total } from "./charts.js";
import { decide, isBinary, shiftsOf } from "./data.js";
import { undressed } from "./formats.js";
import { chanceOf, isMoved, showCutOff, showLevel, thresholdOf } from "./trial.js";
import { output, strongestFirst } from "./wording.js";

/** Undoes the rounding of a subtraction, so that a certainty stays one. */
const tidy = (number) => Number(number.toFixed(13));

/** Outputs that read as the model's did; see `chance_codes` and `score_codes` in precision.py. */
async function chancesFor(model, column, span) {
  const codes = await slice(`${model}/what-if/${column}`, ...span);
  if (report.isScore) {
    const quarter = report.models[model].step / 4;
    return Array.from(codes, (code) => tidy((code % 2 ? 1 - code : code) * (quarter / 2)));
  }
  const second = isBinary && column === 0 ? await slice(`${model}/what-if/1`, ...span) : null;
  const certain = Math.round(4 / report.models[model].step);
  return Array.from(codes, (code, at) => (code - (second?.[at] ?? 0)) / certain);
}

/** Each stored chance, its text and the class predicted; null where its digits cannot tell. */
async function classAnswers(model, column, span) {
  const [{ step }, threshold] = [report.models[model], thresholdOf(model)];
  const stored = await slice(`${model}/what-if/decisions`, ...span);
  const [cutOff, isOwn] = [chanceOf(column, threshold), !isMoved(model)];
  return (await chancesFor(model, column, span)).map((number, at) => {
    const rounded = showLevel(number, step);
    if (!isBinary) return { number, text: rounded, predicted: stored[at] };
    const isTied = rounded === showLevel(cutOff, step);
    const isKnown = !isTied || rounded === showCutOff(cutOff);
    const moved = isKnown ? Number(chanceOf(column, number) > threshold) : null;
    const gap = isKnown ? Math.sign(tidy(number - cutOff)) : "unknown";
    const text =
      isTied && gap
        ? say("detail-about", { chance: rounded, side: { 1: "over", "-1": "under" }[gap] ?? gap })
        : rounded;
    return { number, text, predicted: isOwn ? stored[at] : moved };
  });
}

/** The model's answer for each value of a feature, and the feature that the value clashes with. */
export async function answersFor({ model, position, column }, key) {
  const features = await whole(`${model}/features`);
  const part = features.findIndex((feature) => feature.key === key);
  if (part < 0 || features[part].tried.length === 0) return [];
  const counts = features.map(({ tried }) => tried.length);
  const start = position * total(counts) + total(counts.slice(0, part));
  const [span, { tried, gap }] = [[start, start + counts[part]], features[part]];
  const numeric = (text) => ({ number: undressed(text, report.style), text, predicted: 0 });
  const answers = report.isRegression
    ? (await textsAt(`${model}/what-if`, ...span, [report.style])).map(numeric)
    : await classAnswers(model, column, span);
  const clashes = await slice(`${model}/what-if/clashes`, ...span);
  return answers.map((answer, at) => ({
    ...answer,
    part,
    value: tried[at],
    isMissing: at === gap,
    clash: features[clashes[at] - 1]?.label,
  }));
}

/** The first method whose contributions are p − q, if there is one. */
const marginalizing = Object.keys(report.methods).find((m) => report.methods[m].marginalizes);

/** The answer to the typical value, or to the number nearest to it. */
function typicalAnswer(answers, { typical, style }) {
  const distance = ({ value }) =>
    value === typical ? 0 : Math.abs(undressed(value, style) - undressed(typical, style));
  return answers.filter((one) => distance(one) >= 0).sort((a, b) => distance(a) - distance(b))[0];
}

/** Where the typical value accounts for little of a reason's effect, the value that accounts for most. */
export async function mainComparison(shown, { part, contribution }) {
  const { model, view, prediction, column, own } = shown;
  const isPlain = view.method === marginalizing && view.evaluator === report.ownScale;
  if (!isPlain || report.kind !== "table") return undefined;
  const { key, weights } = (await whole(`${model}/features`))[part];
  const answers = (await answersFor(shown, key)).map((one, at) => ({ ...one, share: weights[at] }));
  const relative = ({ number }) => (prediction[column] - number) / contribution;
  const typical = typicalAnswer(answers, own[part]);
  if (!typical || answers.length < 2 || relative(typical) > 0.25) return undefined;
  const pull = (answer) => answer.share * relative(answer);
  return answers.filter((one) => pull(one) > 0).sort((a, b) => pull(b) - pull(a))[0];
}

/** For a text or an image: the model's answer without each part, strongest first. */
export async function answersWithout({ model, position, column, prediction, parts, offered }) {
  if (!marginalizing) return [];
  const shifts = await Promise.all(
    offered.map((one) => shiftsOf(model, position, marginalizing, one)),
  );
  // A column cannot be left out of a row.
  const removable = parts.filter(({ part }) => part >= report.models[model].nColumns);
  return strongestFirst(removable).map((one) => {
    const without = [...prediction];
    for (const [at, other] of offered.entries())
      without[other] = tidy(prediction[other] - shifts[at][one.part]);
    const own = without[column];
    const number = report.task === "class" ? Math.min(Math.max(own, 0), 1) : own;
    return {
      value: one.value ? `${one.label} (${one.value})` : one.label,
      number,
      text: output(number, model, column),
      predicted: decide(without, thresholdOf(model)),
    };
  });
}
