// Draws a curve. It is redrawn at every keystroke, which a Vega chart is too slow for.

import { say, sayParts } from "../../../shared/messages.js";
import { report } from "../archive.js";
import { isBinary, models } from "../data.js";
import { fill, make, quoted, ref } from "../dom.js";
import { significant } from "../formats.js";
import { chanceOf, showCutOff, thresholdOf } from "../trial.js";
import { naming, withUnit } from "../wording.js";
import { curveOf, flipsOf, multiple, roundEnds, roundings, stretchesOf } from "./curve.js";
import { DAY, shown, spelt } from "./values.js";

const SVG = "http://www.w3.org/2000/svg";
/** Measuring the card instead would lay out the page twice for each keystroke. */
const NARROW = matchMedia("(max-width: 640px)");

/** About so many round numbers between two others, none of them finer than `least`. */
function ticks(low, high, count, least = 0) {
  const rough = Math.max((high - low) / count, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const size = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const [first, last] = [Math.ceil(low / size - 1e-9), Math.floor(high / size + 1e-9)];
  return Array.from({ length: last - first + 1 || 0 }, (_, at) => multiple(first + at, size));
}

function valueTicks({ field, low, high, unit }, count) {
  if (!field.step) return ticks(low, high, count, unit);
  const days = ticks(low / DAY, high / DAY, count - 1, Number(field.kind === "date"));
  return days.map((day) => day * DAY);
}

function outputRange(model, levels) {
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  if (report.task === "class") return [0, report.models[model].step < 0.01 ? 1.1 * high || 1 : 1];
  const room = 0.08 * (high - low || Math.abs(high) || 1);
  return [low - room, high + room];
}

function tickText(level) {
  if (report.task === "class") return say("value-percent", { number: significant(100 * level, 6) });
  return report.isScore ? significant(level, 12) : withUnit(significant(level, 12));
}

/** An element whose sides lie at some shares of the plot. */
function placed(selector, shares, ...children) {
  const element = make(selector, ...children);
  for (const [side, share] of Object.entries(shares)) element.style[side] = `${100 * share}%`;
  return element;
}

function line({ points, isStepped, unit }, across, up, column) {
  const at = (x, y) => `${1000 * across(x)},${1000 * (1 - up(y[column]))}`;
  const corners = points.flatMap(({ x, y }, n) => {
    if (!isStepped) return [at(x, y)];
    const from = n ? points[n - 1].x + unit / 2 : x;
    return [at(from, y), at(n < points.length - 1 ? x + unit / 2 : x, y)];
  });
  const [svg, path] = ["svg", "polyline"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", "0 0 1000 1000");
  svg.setAttribute("preserveAspectRatio", "none");
  path.setAttribute("points", corners.join(" "));
  svg.append(path);
  return svg;
}

function sentences(curve, flips, hasOthers, tryValue) {
  const { field } = curve;
  const { label } = field;
  if (!hasOthers) {
    const [low, high] = roundEnds(curve).map((x) => shown(field, x));
    return [make("p", sayParts("live-no-flip", { label: quoted(label), low, high }))];
  }
  return flips.map(({ way, value, predicted }) => {
    const button = make("button.try.screen-only", { type: "button" }, say("widget-apply"));
    button.addEventListener("click", () => tryValue(value));
    const values = { way, label: quoted(label), value: make("strong", shown(field, value)) };
    return make("p", sayParts("live-flip", { ...values, ...naming(predicted) }), " ", button);
  });
}

/** `version` is a row with a model's answers. `onEdit` gets a column's key and its new text. */
export function showCurve(card, version, field, onEdit) {
  const { model, row, answers, prediction, predicted, column } = version;
  const [curve, threshold] = [curveOf(answers, field, row[field.column]), thresholdOf(model)];
  const stretches = report.isRegression ? [] : stretchesOf(curve, threshold);
  const others = stretches.filter((one) => one.predicted !== predicted);
  const flips = others.length ? flipsOf(curve, stretches, predicted, threshold) : [];
  const cutOffs = isBinary ? [chanceOf(column, threshold)] : [];
  const levels = curve.points.map(({ y }) => y[column]).filter(Number.isFinite);
  const [bottom, top] = outputRange(model, [...levels, ...cutOffs]);
  const { low, high, own, unit } = curve;
  const across = (x) => Math.min((x - low) / (high - low || 1), 1);
  const up = (y) => (y - bottom) / (top - bottom);
  const edge = (x) => across(x + unit / 2);
  const marks = ticks(bottom, top, 4).map((y) => [y, tickText(y)]);
  const area = make(
    "div.area",
    others.map(({ from, to }, at) => {
      const left = others[at] === stretches[0] ? 0 : edge(from);
      return placed("span.other", { left, right: 1 - edge(to) });
    }),
    marks.map(([y, text]) => placed("span.level", { bottom: up(y) }, make("span", text))),
    valueTicks(curve, NARROW.matches || models.length > 1 ? 3 : 6).map((x) =>
      placed("span.tick", { left: across(x) }, shown(field, x, 0)),
    ),
    line(curve, across, up, column),
    cutOffs.map((y) => {
      const text = say("detail-threshold", { limit: showCutOff(y) });
      return placed("span.cut-off", { bottom: up(y) }, make("span", text));
    }),
    flips.map(({ value }) =>
      placed("span.dot.flip", { left: across(value), bottom: up(curve.outputsAt(value)[column]) }),
    ),
    Number.isFinite(own) &&
      placed("span.dot", { left: across(own), bottom: up(prediction[column]) }),
  );
  const tryValue = (value) => onEdit([[field.key, spelt(field, value)]]);
  // A shortcut for the pointer: the keyboard has the column's box.
  area.addEventListener("click", ({ clientX }) => {
    const [{ left, width }, [usual]] = [area.getBoundingClientRect(), roundings(curve)];
    const x = low + ((high - low) * (clientX - left)) / width;
    tryValue(Math.min(Math.max(multiple(Math.round(x / usual), usual), low), high));
  });
  const widest = marks.reduce((most, [, text]) => (text.length > most.length ? text : most), "");
  fill(ref("curve-title", card), say("detail-output", naming(column)));
  fill(ref("curve-plot", card), make("span.gutter", widest), area);
  fill(ref("curve-label", card), quoted(field.label));
  fill(
    ref("flips", card),
    !report.isRegression && sentences(curve, flips, others.length > 0, tryValue),
  );
  const key = [
    Number.isFinite(own) && say("live-curve-dot"),
    others.length > 0 && say("live-curve-shade"),
  ];
  fill(ref("curve-key", card), [say("live-curve-key"), ...key].filter(Boolean).join(" "));
}
