// The answers that the model gave when prediction difference altered a case.

import { report, slice, textsAt, whole } from "./archive.js";
import { total } from "./charts.js";
import { decide, isBinary, shiftsOf } from "./data.js";
import { readNumber } from "./formats.js";
import { output, strongestFirst } from "./wording.js";

/** Undoes the rounding of a subtraction, so that a certainty stays one. */
const tidy = (number) => Number(number.toFixed(13));

/** Probabilities that read as the model's did; see `percent_codes` in precision.py. */
async function chancesFor(name, column, span) {
  const codes = await slice(`${name}/${column}`, ...span);
  const second = isBinary && column === 0 ? await slice(`${name}/1`, ...span) : null;
  return Array.from(codes, (code, at) => (code - (second?.[at] ?? 0)) / 400);
}

/** The model's answer for each value of a feature: its number, its text and the class predicted. */
export async function answersFor({ model, position, column, threshold }, key) {
  const features = await whole(`${model}/features`);
  const part = features.findIndex((feature) => feature.key === key);
  if (part < 0 || features[part].tried.length === 0) return [];
  const counts = features.map(({ tried }) => tried.length);
  const start = position * total(counts) + total(counts.slice(0, part));
  const [name, span, { tried, gap }] = [
    `${model}/what-if`,
    [start, start + counts[part]],
    features[part],
  ];
  if (report.isRegression) {
    const texts = await textsAt(name, ...span);
    return texts.map((text, at) => ({
      part,
      value: tried[at],
      isMissing: at === gap,
      number: readNumber(text),
      text,
      predicted: 0,
    }));
  }
  const predicted =
    threshold === report.models[model].threshold
      ? await slice(`${name}/decisions`, ...span)
      : (await chancesFor(name, 1, span)).map((chance) => Number(chance > threshold));
  const chances = await chancesFor(name, column, span);
  return chances.map((number, at) => ({
    part,
    value: tried[at],
    isMissing: at === gap,
    number,
    text: output(number),
    predicted: predicted[at],
  }));
}

/** The first method whose contributions are p − q, if there is one. */
const marginalizing = Object.keys(report.methods).find((m) => report.methods[m].marginalizes);

/** For a text or an image: the model's answer without each part, strongest first. */
export async function answersWithout({
  model,
  position,
  column,
  prediction,
  threshold,
  parts,
  offered,
}) {
  if (!marginalizing) return [];
  const shifts = await Promise.all(
    offered.map((one) => shiftsOf(model, position, marginalizing, one)),
  );
  return strongestFirst(parts).map((one) => {
    const without = [...prediction];
    for (const [at, other] of offered.entries())
      without[other] = tidy(prediction[other] - shifts[at][one.part]);
    const number = report.isRegression ? without[0] : Math.min(Math.max(without[column], 0), 1);
    return {
      value: one.value ? `${one.label} (${one.value})` : one.label,
      number,
      text: output(number),
      predicted: decide(without, threshold),
    };
  });
}
