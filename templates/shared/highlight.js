// Draws a text with each word or sentence coloured by its contribution.

import { say } from "./messages.js";
import { shadedNode, shadeElement, shadeLegend, shadeLimit, shadeWords } from "./shades.js";

/** A part is underlined from this share of the limit: solid towards, dotted away, for grey print. */
const UNDERLINED_SHARE = 0.25;

/**
 * Fill `element` with a highlighted text and its legend.
 * `pieces` is gap, part 0, gap, part 1, …, gap. `limit` puts several texts on one scale.
 */
export function drawText(element, pieces, shading, { limit = shadeLimit(shading) } = {}) {
  if (pieces.length === 1) {
    element.replaceChildren(shadedNode("p", "ew-highlight ew-blank", say("chart-empty-text")));
    return;
  }
  const text = shadedNode("p", "ew-highlight");
  text.dir = "auto";
  text.dataset.test = "highlight";
  pieces.forEach((piece, at) => {
    if (at % 2 === 0) {
      text.append(piece);
      return;
    }
    const part = (at - 1) / 2;
    const value = shading.contributions[part];
    const strong = value !== 0 && Math.abs(value) >= UNDERLINED_SHARE * limit;
    const word = shadedNode("span", strong ? "ew-word ew-strong" : "ew-word", piece);
    word.dataset.part = part;
    word.title = shadeWords(value, shading);
    shadeElement(word, value, limit);
    text.append(word);
  });
  element.replaceChildren(text, shadeLegend(shading, limit));
}
