// The overview of images: shelves of examples, each of which opens its case.

import { sayParts } from "../../shared/messages.js";
import { report, whole } from "./archive.js";
import { contributionsOf, models, predictionOf } from "./data.js";
import { fill, make, quoted, refs } from "./dom.js";
import { addressOf } from "./identifiers.js";
import { kind } from "./kinds.js";
import { placeToolbar, settings } from "./settings.js";
import { output, shadingOf } from "./wording.js";

async function example(model, position, column) {
  const view = { ...settings, column };
  const pictures = make("div");
  const shading = shadingOf({ model, view, parts: await contributionsOf(model, position, view) });
  await kind.draw(pictures, model, position, shading, { compact: true });
  const number = output((await predictionOf(model, position))[column], model, column);
  const id = quoted((await whole("ids"))[position]);
  const name = [...sayParts("report-case-name", { heading: report.idHeading, id }), `: ${number}`];
  return make("li", make("a", { href: await addressOf(position) }, pictures, name));
}

async function shelf(model, { heading, column, examples, link }) {
  const items = await Promise.all(examples.map((position) => example(model, position, column)));
  const title = make("h3", link ? make("a", { href: link }, heading) : heading);
  return make("div.shelf", title, make("ul.plain", items));
}

export async function showGallery(page) {
  if (!report.hasCases) return;
  placeToolbar(page);
  for (const model of models) {
    const shelves = await whole(`${model}/shelves`);
    refs("gallery")[model].classList.remove("ew-chart");
    fill(refs("gallery")[model], await Promise.all(shelves.map((one) => shelf(model, one))));
  }
}
