// How the prediction follows one feature, with the pushes of its values folded beneath.

import { has, whole } from "./archive.js";
import { draw } from "./charts.js";
import { refs } from "./dom.js";

/** Where the file has no curve of the feature, the pushes stand alone. */
export async function showEffect(model, column, feature, onClick) {
  const name = `${model}/effect/${column}/${feature}`;
  const [effect, fold] = [refs("effect")[model], refs("by-value")[model]];
  const hasCurve = has(`${name}/chart`);
  // The fold stays as the reader left it, for as long as there are curves.
  if (!hasCurve || effect.hidden) fold.open = !hasCurve;
  effect.hidden = fold.querySelector("summary").hidden = !hasCurve;
  if (!hasCurve) return;
  const { sentence, note } = await whole(`${name}/words`);
  refs("effect-shape")[model].textContent = sentence;
  refs("effect-note")[model].textContent = note;
  await draw(refs("effect-chart")[model], await whole(`${name}/chart`), onClick);
}
