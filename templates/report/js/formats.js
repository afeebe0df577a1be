// Numbers as people write them: the twin of explainwidgets/_language/formats.py, and tested against it.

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

/** A probability in whole per cent, which never rounds to a certainty that is not one. */
export function percent(probability) {
  if (probability > 0 && probability < 0.005) return "under 1%";
  if (probability >= 0.995 && probability < 1) return "over 99%";
  return `${fixed(100 * probability, 0)}%`;
}

/** The size of an effect: 31, 4.2, 0.35, 0.0071. */
export const amount = (number) => significant(number, 2);

/** The size of an effect with its direction: +31, −4.2, 0. */
export function signed(number) {
  const text = amount(number);
  return number > 0 && text !== "0" ? `+${text}` : text;
}

export const count = (number) => separated(String(number));

/** A count with its regular noun: 1 case, 1,200 cases. */
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
