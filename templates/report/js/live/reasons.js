// Prediction difference for any row: the twin of explainwidgets/_methods/difference.

import { report } from "../archive.js";

/**
 * For each feature, its `contribution`: how far forgetting it lowers the prediction of a class.
 * Its `sway` is how far its other values move that on average, either way.
 */
export function effectsAt({ features }, answers, column) {
  const own = answers.prediction[column];
  return features.map(({ columns, tried, weights }) => {
    const effect = { contribution: 0, sway: 0 };
    for (const [at, values] of tried.entries()) {
      const drop = own - answers.with(columns, values)[column];
      if (report.isRegression && Math.abs(drop) <= 1e-13 * Math.abs(own)) continue; // Rounding.
      effect.contribution += weights[at] * drop;
      effect.sway += weights[at] * Math.abs(drop);
    }
    return effect;
  });
}
