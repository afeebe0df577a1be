// The colour scale of words and regions, and its legend. `_charts/media/shades.py` repeats it for pictures.
// A "shading" is {contributions, least, unit, towards, away}, with a contribution per part in shown units.
// Its unit is "points", "bits" or "".

import { localised, say } from "./messages.js";

const STRONGEST_SHADE = 0.7;

const shadeFormat = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 2,
  maximumFractionDigits: 0,
  roundingPriority: "morePrecision",
  signDisplay: "exceptZero",
  useGrouping: "min2",
});

/** The contribution that gets the strongest colour. A negligible effect never looks strong. */
export function shadeLimit({ contributions, least = 0 }) {
  return contributions.reduce((limit, value) => Math.max(limit, Math.abs(value)), least);
}

/** A contribution in words: +31 points, towards “spam”. */
export function shadeWords(value, { unit, towards, away }) {
  if (value === 0) return say("shade-none");
  const number = localised(shadeFormat.format(value)).replace("-", "−");
  const amount = say("scale-amount", { number, n: Number(Math.abs(value).toPrecision(2)), unit });
  return say("chart-legend-end", { amount, direction: value < 0 ? away : towards });
}

/** Give an element the side and the strength from which the style sheet colours it. */
export function shadeElement(element, value, limit) {
  element.dataset.side = value < 0 ? "away" : "towards";
  element.style.setProperty("--ew-strength", (STRONGEST_SHADE * Math.abs(value)) / (limit || 1));
}

export function shadedNode(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function shadeLegend(shading, limit) {
  const legend = shadedNode("div", "ew-shade-legend");
  legend.dataset.test = "shade-legend";
  legend.append(
    shadedNode("span", "", shadeWords(-limit, shading)),
    shadedNode("span", "ew-shade-ramp"),
    shadedNode("span", "", shadeWords(limit, shading)),
  );
  return legend;
}
