// A row's prediction for every value of one column, and where the decision flips.

import { decide } from "../data.js";
import { DAY } from "./values.js";

/** A smooth curve is drawn through so many even steps, and all its corners. */
const STEPS = 300;
const HALVINGS = 60;
const MOST_DECIMALS = 12;

/** The distance between neighbouring values of a column of whole numbers or days; otherwise 0. */
const unitOf = (field, own) => field.step ?? Number(field.isWhole && !(own % 1));

/**
 * The outputs at ascending `points`, over the training range and the row's own value. For trees,
 * these are all that can occur: each holds from just above the point before it.
 */
export function curveOf(answers, field, own) {
  const ends = Number.isFinite(own) ? [...field.range, own] : field.range;
  const [low, high, unit] = [Math.min(...ends), Math.max(...ends), unitOf(field, own)];
  let places = answers.cuts(field.column);
  if (!answers.isStepped) {
    const even = Array.from({ length: STEPS }, (_, at) => low + ((high - low) * at) / STEPS);
    places = [...even, ...places.flatMap((cut) => [cut, cut + (unit || (high - low) * 1e-6)])];
  }
  // A cut can lie a hair under a whole number, which is then on its other side.
  const whole = field.step ? Math.round : Math.floor;
  const held = places.map((x) => (unit ? whole(x / unit) * unit : x));
  const inside = [...held.filter((x) => x > low && x < high), ...ends];
  const outputsAt = (x) => answers.with([field.column], [x]);
  const points = [...new Set(inside)].sort((a, b) => a - b).map((x) => ({ x, y: outputsAt(x) }));
  return { field, own, low, high, unit, points, outputsAt, isStepped: answers.isStepped };
}

/** The stretches of a curve with one predicted class. Each holds above `from`, and up to `to`. */
export function stretchesOf({ points, outputsAt, isStepped, unit }, threshold) {
  const classes = points.map(({ y }) => decide(y, threshold));
  const stretches = [{ from: points[0].x, predicted: classes[0] }];
  for (let at = 1; at < points.length; at++) {
    if (classes[at] === classes[at - 1]) continue;
    let [left, right] = [points[at - 1].x, points[at].x];
    for (let round = 0; round < (isStepped ? 0 : HALVINGS); round++) {
      const middle = unit ? Math.floor((left + right) / 2 / unit) * unit : (left + right) / 2;
      if (decide(outputsAt(middle), threshold) === classes[at - 1]) left = middle;
      else right = middle;
    }
    stretches.at(-1).to = left;
    stretches.push({ from: left, predicted: classes[at] });
  }
  stretches.at(-1).to = points.at(-1).x;
  return stretches;
}

/** The sizes of step in which a column's values are written, from the usual to the finest. */
export function roundings({ field, unit }) {
  if (field.step) return [DAY, unit];
  if (unit) return [unit];
  return Array.from({ length: MOST_DECIMALS }, (_, more) => Number(`1e-${field.decimals + more}`));
}

export const multiple = (count, size) => Number((count * size).toPrecision(15));

/** A curve's ends in round numbers. They move inwards, so that what holds on it holds for them. */
export function roundEnds(curve) {
  const { low, high } = curve;
  const inwards = (size) =>
    [Math.ceil(low / size - 1e-9), Math.floor(high / size + 1e-9)].map((n) => multiple(n, size));
  const ends = roundings(curve).map(inwards);
  return ends.find(([first, last]) => last - first >= 0.9 * (high - low)) ?? [low, high];
}

/** The roundest value just past an edge at which the model is found to predict another class. */
function valuePast(curve, edge, way, start, isOther) {
  for (const size of roundings(curve)) {
    const nearest = Math.floor(edge / size) + (way > 0);
    const found = [nearest - way, nearest, nearest + way]
      .map((count) => multiple(count, size))
      .find((x) => way * (x - start) > 0 && isOther(x));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The nearest values below and above the row's own that change the class, each with its way. */
export function flipsOf(curve, stretches, predicted, threshold) {
  const classAt = (x) => decide(curve.outputsAt(x), threshold);
  const isGap = Number.isNaN(curve.own);
  const start = isGap ? curve.field.typical : curve.own;
  if (isGap && classAt(start) !== predicted)
    return [{ way: "none", value: start, predicted: classAt(start) }];
  const others = stretches.filter((one) => one.predicted !== predicted);
  const nearest = [
    ["down", -1, others.findLast(({ to }) => to < start)],
    ["up", 1, others.find(({ to }) => to > start)],
  ];
  return nearest.flatMap(([name, way, stretch]) => {
    if (!stretch) return [];
    const isInside = (x) =>
      x >= stretch.from && x <= stretch.to + 1e-7 * Math.abs(x) && classAt(x) !== predicted;
    const edge = way > 0 ? stretch.from : stretch.to;
    const value = valuePast(curve, edge, way, start, isInside) ?? stretch.to;
    return [{ way: isGap ? "none" : name, value, predicted: classAt(value) }];
  });
}
