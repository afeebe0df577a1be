// What differs between tables, texts and images. Each has:
//   search(model, text)        whether each case holds a lower-case text, beside its ID
//   contents(model, position)  a case's own data for a spreadsheet, as pairs of heading and value
// Those that can be pictured also have:
//   heading, glimpse(position)                        a column of the list
//   draw(element, model, position, shading, options)  one case, coloured by its explanation

import { drawText } from "../../shared/highlight.js";
import { say } from "../../shared/messages.js";
import { drawOverlay } from "../../shared/overlay.js";
import { LISTED, remembered, report, whole } from "./archive.js";
import { partsOf } from "./data.js";
import { make, quoted } from "./dom.js";
import { undressed } from "./formats.js";

const EXCERPT = 200;

const table = {
  /** Numbers are not searched. */
  async search(model, text) {
    const found = new Uint8Array(report.size);
    const list = await whole(`${model}/values/list`);
    const hits = list.map((one) => one.toLowerCase().includes(text));
    if (!hits.includes(true)) return found;
    const [digits, forms] = await Promise.all([
      whole(`${model}/values/digits`),
      whole(`${model}/values/forms`),
    ]);
    const { width } = report.models[model];
    for (let at = 0; at < forms.length; at++) {
      if (forms[at] === LISTED && hits[digits[at]]) found[Math.floor(at / width)] = 1;
    }
    return found;
  },
  async contents(model, position) {
    const features = await whole(`${model}/features`);
    const parts = (await partsOf(model, position)).filter(({ part }) => !features[part].hidden);
    return parts.map(({ label, value, style }) => {
      const number = undressed(value, style);
      return [label, Number.isNaN(number) ? value : number];
    });
  },
};

async function piecesOf(model, position) {
  const block = await whole(`${model}/pieces/${Math.floor(position / report.textsPerBlock)}`);
  return block[position % report.textsPerBlock];
}

const textOf = async (position) => (await piecesOf(0, position)).join("");

const foldedTexts = remembered(async () => {
  const starts = Array.from({ length: Math.ceil(report.size / report.textsPerBlock) });
  const blocks = await Promise.all(starts.map((_, block) => whole(`0/pieces/${block}`)));
  return blocks.flat().map((pieces) => pieces.join("").toLowerCase());
});

const text = {
  search: async (_model, wanted) => (await foldedTexts()).map((one) => one.includes(wanted)),
  contents: async (_model, position) => [[say("list-text"), await textOf(position)]],
  heading: say("list-text"),
  glimpse: async (position) =>
    make("span.excerpt", quoted((await textOf(position)).slice(0, EXCERPT))),
  async draw(element, model, position, shading, options) {
    drawText(element, await piecesOf(model, position), shading, options);
  },
};

/** A row's other columns come first, and a blank line leads to its texts. */
const mixed = {
  ...text,
  async glimpse(position) {
    const texts = (await textOf(position)).replace(/^.*\n\n/, "");
    return make("span.excerpt", quoted(texts.slice(0, EXCERPT)));
  },
};

const image = {
  search: async () => [],
  contents: async () => [],
  heading: say("list-image"),
  glimpse: async (position) =>
    make("img.thumbnail", { src: (await whole(`0/images/${position}`)).picture, alt: "" }),
  async draw(element, model, position, shading, options) {
    drawOverlay(element, await whole(`${model}/images/${position}`), shading, options);
  },
};

export const kind = { table, text, mixed, image }[report.kind];
