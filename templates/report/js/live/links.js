// From sums to a model's output: the twin of `Link` and `CalibratedLink` in explainwidgets/_trees/readers.

import { total } from "../charts.js";
import { placeAmong } from "./search.js";

const sigmoid = (sum) => 1 / (1 + Math.exp(-sum));
/** As scikit-learn keeps it finite. */
const logOf = (chance) => Math.log(Math.max(chance, 0) + 1e-12);

function normalised(sizes) {
  const all = total(sizes);
  return sizes.map((size) => (all ? size / all : 1 / sizes.length));
}

function softmax(sums) {
  const most = Math.max(...sums);
  return normalised(sums.map((sum) => Math.exp(sum - most)));
}

function interpolated([x, y], score) {
  const at = placeAmong(x, score);
  if (at === 0 || at === x.length) return y[Math.max(at - 1, 0)];
  return y[at] - ((y[at] - y[at - 1]) * (x[at] - score)) / (x[at] - x[at - 1]);
}

function calibrated({ method, curves, is_raw: isRaw }, scores) {
  if (method === "temperature") {
    if (scores.length > 1) return softmax(scores.map((s) => curves[0] * (isRaw ? s : logOf(s))));
    return [sigmoid(curves[0] * (isRaw ? 2 * scores[0] : logOf(scores[0]) - logOf(1 - scores[0])))];
  }
  const chances = curves.map((curve, k) =>
    method === "sigmoid"
      ? sigmoid(-(curve[0] * scores[k] + curve[1]))
      : interpolated(curve, scores[k]),
  );
  return chances.length > 1 ? normalised(chances) : chances;
}

/** Of two classes, the sums and the output concern only the second. */
export function linked({ kind, scale, members }, sums) {
  if (kind === "calibrated") {
    const width = sums.length / members.length;
    const each = members.map((member, at) =>
      calibrated(member, linked(member.link, sums.slice(at * width, (at + 1) * width))),
    );
    return each[0].map((_, k) => total(each.map((own) => own[k])) / members.length);
  }
  const scaled = sums.map((sum) => sum * scale);
  if (kind === "softmax") return softmax(scaled);
  return kind === "identity" ? scaled : scaled.map(kind === "exp" ? Math.exp : sigmoid);
}
