// Numbers as people write them: the twin of explainwidgets/_language/formats.py, and tested against it.

import { localised, say, separators } from "../../shared/messages.js";

const MINUS = "−";
const LEAST_MAGNITUDE = -9;
const TIE_DECIMALS = 4;

const separated = (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ",");

function plainFixed(number, decimals) {
  const size = Math.abs(number);
  const text = size < 1e21 ? size.toFixed(decimals) : BigInt(size).toString();
  const [whole, ...fraction] = text.split(".");
  const sign = number < 0 && Number(text) > 0 ? MINUS : "";
  return sign + [whole.length > 4 ? separated(whole) : whole, ...fraction].join(".");
}

/** A number with so many decimals, and separators from 10,000 up, so that years look right. */
export const fixed = (number, decimals) => localised(plainFixed(number, decimals));

const magnitudeOf = (number) => Number(number.toExponential().split("e")[1]);
const trimmed = (text) => (text.includes(".") ? text.replace(/\.?0+$/, "") : text);

/** A number rounded to so many significant digits, but never within its whole part. */
export function significant(number, digits) {
  if (number === 0) return "0";
  if (magnitudeOf(number) < LEAST_MAGNITUDE) {
    const [mantissa, exponent] = number.toExponential(digits - 1).split("e");
    return localised(`${trimmed(mantissa)}e${exponent}`.replaceAll("-", MINUS));
  }
  return localised(trimmed(plainFixed(number, Math.max(digits - 1 - magnitudeOf(number), 0))));
}

/** A number as it was typed if it is short or an amount of money, else to four digits or `step`. */
export function showNumber(number, step = Number.POSITIVE_INFINITY) {
  if (Number(number.toPrecision(6)) === number) return significant(number, 6);
  if (Number(number.toFixed(2)) === number && !Number.isInteger(number)) return fixed(number, 2);
  const needed = magnitudeOf(number) - Math.round(Math.log10(step)) + 1;
  return significant(number, Math.min(Math.max(needed, 4), 15));
}

/** The number that a text from this module stands for; NaN for any other text. */
export function readNumber(written) {
  const { ",": group, ".": decimal } = separators();
  const text = written
    .split(decimal)
    .map((part) => part.replaceAll(group, ","))
    .join(".");
  if (localised(text) !== written) return Number.NaN;
  const plain = /^−?(0|[1-9]\d{0,3}|[1-9]\d{0,2}(,\d{3}){1,4})(\.\d+)?(e−\d+)?$/.test(text);
  return plain ? Number(text.replaceAll(MINUS, "-").replaceAll(",", "")) : Number.NaN;
}

/** A written number with a style's separators and unit: the twin of `Style.dress`. */
export function dressed(number, { before = "", after = "", groups = null }) {
  const [, sign, written] = number.match(/^([+−]?)(.*)$/);
  let digits = groups === false ? written.replaceAll(separators()[","], "") : written;
  if (groups) digits = digits.replace(/^\d(?=\d{3}(?!\d))/, (first) => first + separators()[","]);
  return sign + before + digits + after;
}

/** The number that a `dressed` text stands for, or NaN. */
export function undressed(text, { before, after }) {
  const isDressed = text.replace(MINUS, "").startsWith(before) && text.endsWith(after);
  return isDressed
    ? readNumber(text.slice(0, text.length - after.length).replace(before, ""))
    : Number.NaN;
}

/** A bound ("under", "over" or "none") and per cent, never a false certainty or `cutOff`. */
export function boundedPercent(probability, step = 0.01, cutOff = null) {
  const finest = Math.round(-Math.log10(100 * step));
  const said = (bound, number) => ({ bound, chance: say("value-percent", { number }) });
  if (probability > 0 && probability < step / 2) return said("under", fixed(100 * step, finest));
  if (probability >= 1 - step / 2 && probability < 1)
    return said("over", fixed(100 * (1 - step), finest));
  const rarer = Math.min(probability, 1 - probability);
  let decimals = Math.min(Math.max(1 - magnitudeOf(100 * rarer), 0), finest);
  const isTied = () => fixed(100 * probability, decimals) === fixed(100 * cutOff, decimals);
  while (cutOff !== null && decimals < finest + TIE_DECIMALS && isTied()) decimals += 1;
  return said("none", localised(trimmed(plainFixed(100 * probability, decimals))));
}

/** A probability: 93%, under 1%, 0.052%. */
export function percent(probability, step, cutOff) {
  const { bound, chance } = boundedPercent(probability, step, cutOff);
  if (bound === "none") return chance;
  return bound === "under"
    ? say("value-under", { limit: chance })
    : say("value-over", { low: chance });
}

/** A model's score, to the nearest `step`. It reads as the `cutOff` only if it is that. */
export function showNear(score, step, cutOff = null) {
  const least = Math.max(Math.round(-Math.log10(step)), 0);
  let decimals = least;
  const isTied = () => fixed(score, decimals) === fixed(cutOff, decimals);
  while (cutOff !== null && decimals < least + TIE_DECIMALS && isTied()) decimals += 1;
  return localised(trimmed(plainFixed(score, decimals)));
}

/** The size of an effect: 31, 4.2, 0.35, 0.0071. */
export const amount = (number) => significant(number, 2);

/** The size of an effect with its direction: +31, −4.2, 0. */
export function signed(number) {
  const text = amount(number);
  return number > 0 && text !== "0" ? `+${text}` : text;
}

export const count = (number) => localised(separated(String(number)));

/** A list as in a sentence: a, b and c. */
export function inWords(items, either = false) {
  if (items.length < 2) return items.join("");
  const first = items.slice(0, -1);
  const isUnclear = separators()["."] === "," && first.some((item) => /\d,\d/.test(item));
  const ends = { first: first.join(isUnclear ? "; " : ", "), last: items.at(-1) };
  return either ? say("value-or", ends) : say("value-and", ends);
}
