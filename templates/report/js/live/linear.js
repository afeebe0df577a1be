// A sum of one term for each raw column: the twin of explainwidgets/_report/live/linear.py.

import { entryOf } from "./search.js";

export function linearForm(arrays, { intercept }) {
  const { owners, starts, cuts, origins, widths, coefficients } = arrays;
  const nPowers = coefficients.length / origins.length / intercept.length;

  function termOf(number, value) {
    const piece = entryOf(arrays, number, value);
    const share = (value - origins[piece]) / widths[piece] || 0;
    return intercept.map((_, sum) => {
      let term = 0;
      for (let power = nPowers - 1; power >= 0; power--)
        term = term * share + coefficients[(piece * nPowers + power) * intercept.length + sum];
      return term;
    });
  }

  return (row) => {
    const terms = Array.from(owners, (column, number) => termOf(number, row[column]));
    return {
      isStepped: false,
      sums(columns, values) {
        const changed = [...terms];
        for (const [at, column] of columns.entries()) {
          const number = owners.indexOf(column);
          if (number >= 0) changed[number] = termOf(number, values[at]);
        }
        return intercept.map((start, sum) => changed.reduce((all, term) => all + term[sum], start));
      },
      cuts(column) {
        const number = owners.indexOf(column);
        return number < 0 ? [] : [...cuts.subarray(starts[number], starts[number + 1])];
      },
    };
  };
}
