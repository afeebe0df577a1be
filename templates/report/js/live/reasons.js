// Prediction difference for any row: the twin of explainwidgets/_methods/difference.

import { report } from "../archive.js";

/** For each feature, how far forgetting it lowers the prediction of a class. */
export function shiftsAt({ features }, answers, column) {
  const own = answers.prediction[column];
  return features.map(({ columns, tried, weights }) =>
    tried.reduce((sum, values, at) => {
      const drop = own - answers.with(columns, values)[column];
      const isRounding = report.isRegression && Math.abs(drop) <= 1e-13 * Math.abs(own);
      return isRounding ? sum : sum + weights[at] * drop;
    }, 0),
  );
}
