// Numbers as people write them: the twin of explainwidgets/_language/formats.py, and tested against it.

import { say } from "../../shared/messages.js";

const MINUS = "−";

const separated = (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ",");

/** A number with so many decimals, and separators from 10,000 up, so that years look right. */
export function fixed(number, decimals) {
  const size = Math.abs(number);
  const text = size < 1e21 ? size.toFixed(decimals) : BigInt(size).toString();
  const [whole, ...fraction] = text.split(".");
  const sign = number < 0 && Number(text) > 0 ? MINUS : "";
  return sign + [whole.length > 4 ? separated(whole) : whole, ...fraction].join(".");
}

/** A number rounded to so many significant digits, but never within its whole part. */
export function significant(number, digits) {
  if (number === 0) return "0";
  const magnitude = Number(number.toExponential().split("e")[1]);
  const text = fixed(number, Math.min(Math.max(digits - 1 - magnitude, 0), 20));
  return text.includes(".") ? text.replace(/\.?0+$/, "") : text;
}

/** A number as it was typed if it is short or an amount of money, else to four digits. */
export function showNumber(number) {
  if (Number(number.toPrecision(6)) === number) return significant(number, 6);
  if (Number(number.toFixed(2)) === number && !Number.isInteger(number)) return fixed(number, 2);
  return significant(number, 4);
}

/** The number that a text from this module stands for; NaN for any other text. */
export function readNumber(text) {
  const plain = /^−?(0|[1-9]\d{0,3}|[1-9]\d{0,2}(,\d{3}){1,4})(\.\d+)?$/.test(text);
  return plain ? Number(text.replace(MINUS, "-").replaceAll(",", "")) : Number.NaN;
}

/** A bound ("under", "over" or "none") and whole per cent, never a false certainty. */
export function boundedPercent(probability) {
  let [bound, number] = ["none", fixed(100 * probability, 0)];
  if (probability > 0 && probability < 0.005) [bound, number] = ["under", "1"];
  if (probability >= 0.995 && probability < 1) [bound, number] = ["over", "99"];
  return { bound, chance: say("value-percent", { number }) };
}

/** A probability: 93%, under 1%. */
export function percent(probability) {
  const { bound, chance } = boundedPercent(probability);
  if (bound === "none") return chance;
  return bound === "under"
    ? say("value-under", { limit: chance })
    : say("value-over", { low: chance });
}

/** The size of an effect: 31, 4.2, 0.35, 0.0071. */
export const amount = (number) => significant(number, 2);

/** The size of an effect with its direction: +31, −4.2, 0. */
export function signed(number) {
  const text = amount(number);
  return number > 0 && text !== "0" ? `+${text}` : text;
}

export const count = (number) => separated(String(number));

/** A list as in a sentence: a, b and c. */
export function inWords(items) {
  if (items.length < 2) return items.join("");
  return say("value-and", { first: items.slice(0, -1).join(", "), last: items.at(-1) });
}
