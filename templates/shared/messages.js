// Formats the messages that explainwidgets/_language/portable.py sends with a page.

let catalogue = null;

export function useMessages({ locale, messages }) {
  const [plurals, numbers] = [new Intl.PluralRules(locale), new Intl.NumberFormat(locale)];
  catalogue = { messages, plurals, numbers };
}

function resolve(pattern, values) {
  return pattern.flatMap((piece) => {
    if (typeof piece === "string") return [piece];
    const [name, variants, fallback] = piece;
    const value = values[name];
    if (value === undefined) throw new Error(`A message lacks its ${name}`);
    const isCount = typeof value === "number";
    if (!variants) return [isCount ? catalogue.numbers.format(value) : value];
    const keys = [String(value), isCount && catalogue.plurals.select(value), fallback];
    return resolve(variants[keys.find((key) => Object.hasOwn(variants, key))], values);
  });
}

/** A message as a list of texts, and of whatever elements are among its values. */
export const sayParts = (id, values = {}) => resolve(catalogue.messages[id], values);

/** A message as text. A number is a count: it gets separators, and chooses plurals. */
export const say = (id, values) => sayParts(id, values).join("");
