// A field's values as an address spells them, as a reader types them, and as the page shows them.

import { localised, say, separators } from "../../../shared/messages.js";
import { dressed, fixed, significant } from "../formats.js";

export const DAY = 86400;
const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?)?$/;

/** Whether two values are one. Gaps are. */
export const isSame = (a, b) => a === b || Object.is(a, b);

const isNumber = (text) => PLAIN.test(text) && Number.isFinite(Number(text));
const isoOf = (seconds) => new Date(Math.round(1000 * seconds)).toISOString();

/** A value in an address, which is the same in every language. A gap is empty. */
export function spelt(field, value) {
  if (Number.isNaN(value)) return "";
  if (field.kind === "level") return field.levels[value]?.key;
  if (field.kind !== "date") return String(field.kind === "duration" ? value / DAY : value);
  return isoOf(value).replace(/(T00:00:00)?(\.000)?Z$/, "");
}

function levelOf({ levels }, text) {
  const exact = levels.findIndex((level) => level?.key === text);
  if (exact >= 0) return exact;
  const isLike = (name) =>
    name.toLowerCase() === text.toLowerCase() ||
    (isNumber(name) && isNumber(text) && Number(name) === Number(text));
  const like = levels.flatMap((one, at) => (one && [one.key, one.label].some(isLike) ? [at] : []));
  return like.length === 1 ? like[0] : undefined;
}

function dateOf({ step }, text) {
  const seconds = DATE.test(text)
    ? Date.parse(text.includes("T") ? `${text}Z` : text) / 1000
    : null;
  // A browser would take 30 February for a day in March.
  const isReal = Number.isFinite(seconds) && isoOf(seconds).startsWith(text.slice(0, 10));
  return isReal && (step < DAY || seconds % DAY === 0) ? seconds : undefined;
}

/** The value that an address spells, or undefined if there is none. */
export function unspelt(field, text) {
  if (text === "") return Number.NaN;
  if (field.kind === "level") return levelOf(field, text);
  if (field.kind === "date") return dateOf(field, text);
  return isNumber(text) ? Number(text) * (field.kind === "duration" ? DAY : 1) : undefined;
}

/**
 * What a reader has typed, as an address spells it; undefined if it is no number in the page's
 * language. So in German, 43,5 is a number and 43.5 is none.
 */
export function readTyped(field, typed) {
  if (field.kind === "date") return typed || undefined;
  const { ",": group, ".": decimal } = separators();
  let text = typed.replace("−", "-");
  for (const affix of [field.style.before, field.style.after])
    text = text.replace(affix.trim(), "");
  const mark = (one) => (one === decimal ? "." : one === group || /[\s'’]/.test(one) ? "," : "?");
  text = text.trim().replace(/[^-+\deE]/g, mark);
  if (GROUPED.test(text)) text = text.replaceAll(",", "");
  return isNumber(text) ? String(Number(text)) : undefined;
}

/** A value for its box. A case's own is cut to the digits that the widget's box has. */
export function forBox(field, value, isOwn) {
  if (field.kind === "date") return isoOf(value).slice(0, field.step < DAY ? 19 : 10);
  const number = Number(spelt(field, value));
  const short = Math.abs(number) < 1e5 ? number.toPrecision(7) : number.toFixed(2);
  return localised(String(isOwn ? Number(short) : number));
}

function showDate(field, seconds) {
  const { lang } = document.documentElement;
  const [day, clock] = isoOf(seconds).slice(0, 19).split("T");
  const local = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeZone: "UTC" });
  const time = clock === "00:00:00" ? "" : ` ${clock.replace(/:00$/, "")}`;
  return (
    (lang === "en" ? day : local.format(1000 * seconds)) + time + (field.isZoned ? " UTC" : "")
  );
}

/** A value with all its digits, and at least `decimals` of them after the point. */
export function shown(field, value, decimals = field.decimals) {
  if (Number.isNaN(value)) return say("value-missing");
  if (field.kind === "level") return field.levels[value]?.label ?? say("value-other");
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  if (field.kind === "date") return showDate(field, value);
  if (field.kind === "duration")
    return say("value-days", { number: significant(value / DAY, 7), n: Math.abs(value / DAY) });
  const isShort = Number(value.toFixed(decimals)) === value;
  const digits = isShort ? fixed(value, decimals) : significant(value, field.isSingle ? 7 : 15);
  return dressed(digits, field.style);
}

/** A feature's value, which for a group is that of all its columns. */
export function shownTogether(fields, { isDummies }, values) {
  if (fields.length === 1 || values.every(Number.isNaN)) return shown(fields[0], values[0]);
  const comma = separators()["."] === "," ? "; " : ", ";
  if (!isDummies || values.some(Number.isNaN))
    return fields.map((field, at) => `${field.member} ${shown(field, values[at])}`).join(comma);
  const set = fields.filter((field, at) => /^(1|True)/.test(spelt(field, values[at])));
  return set.map(({ member }) => member).join(comma) || say("value-none-set");
}
