// Formats the messages that explainwidgets/_language/portable.py sends with a page.

let catalogue = null;

const counts = new Intl.NumberFormat("en");

export function useMessages({ locale, separators, messages }) {
  catalogue = { messages, separators, plurals: new Intl.PluralRules(locale) };
}

/** What the language has for the "," and the "." of 1,234.5. Python's CLDR decides, not the browser's. */
export const separators = () => catalogue.separators;

/** A number that is written as 1,234.5, with the language's separators. */
export const localised = (number) => number.replace(/[,.]/g, (mark) => catalogue.separators[mark]);

function resolve(pattern, values) {
  return pattern.flatMap((piece) => {
    if (typeof piece === "string") return [piece];
    const [name, variants, fallback] = piece;
    const value = values[name];
    if (value === undefined) throw new Error(`A message lacks its ${name}`);
    const isCount = typeof value === "number";
    if (!variants) return [isCount ? localised(counts.format(value)) : value];
    const keys = [String(value), isCount && catalogue.plurals.select(value), fallback];
    return resolve(variants[keys.find((key) => Object.hasOwn(variants, key))], values);
  });
}

/** A message as a list of texts, and of whatever elements are among its values. */
export const sayParts = (id, values = {}) => resolve(catalogue.messages[id], values);

/** A message as text. A number is a count: it gets separators, and chooses plurals. */
export const say = (id, values) => sayParts(id, values).join("");
