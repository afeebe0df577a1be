// The reader's choices travel in the address, and the scroll and the focus in the history, so that
// a reload, the back button or a link gives the same page. What an address leaves out stays as it is.

import { amend } from "./address.js";
import { report } from "./archive.js";
import { columns, isBinary, models } from "./data.js";
import { ref } from "./dom.js";
import { PREDICTED, settings } from "./settings.js";
import { thresholdOf, tryCutOff } from "./trial.js";

const root = document.documentElement;
const folds = [...document.querySelectorAll(".fold")];
const costBoxes = [ref("cost-missed"), ref("cost-false_alarm")].filter(Boolean);

/** A setting, which takes the one of its valid values that an address spells. */
const setting = (name, valid) => [
  () => String(settings[name] ?? PREDICTED),
  (text) => {
    const value = valid().find((one) => String(one ?? PREDICTED) === text);
    if (value !== undefined) settings[name] = value;
  },
];

/** For each key of an address, how to read the page's state as text, and how to set it. */
const CHOICES = {
  method: setting("method", () => Object.keys(report.methods)),
  scale: setting("evaluator", () => report.methods[settings.method].evaluators),
  class: setting("column", () => (columns.length > 2 ? [null, ...columns] : columns)),
  chart: setting("chart", () => ["waterfall", "force", "instance", "model", "importance"]),
  bars: setting("maxFeatures", () => [...ref("max-features").options].map((o) => Number(o.value))),
  points: setting("points", () => [0, 100]),
  cut: [
    () => models.map(thresholdOf).join("_"),
    (text) => {
      const given = text.split("_").map(Number);
      for (const model of isBinary ? models : [])
        if (given[model] > 0 && given[model] < 1) tryCutOff(model, 1, given[model]);
    },
  ],
  costs: [
    () => costBoxes.map(({ value }) => value).join("_"),
    (text) => {
      for (const [at, box] of costBoxes.entries()) box.value = text.split("_")[at] ?? "";
    },
  ],
  theme: [
    () => root.dataset.theme,
    (text) => {
      if (["light", "dark"].includes(text)) root.dataset.theme = text;
    },
  ],
  open: [
    () => folds.flatMap(({ open, dataset }) => (open ? [dataset.ref] : [])).join("_"),
    (text) => {
      for (const fold of folds) fold.open = text.split("_").includes(fold.dataset.ref);
    },
  ],
};

const opening = new Map();

export const isChoice = (key) => Object.hasOwn(CHOICES, key) || key === "from";

/** Call it once the controls are set up: their state then is the one that needs no address. */
export function connectPlace(redraw) {
  for (const [key, [get]] of Object.entries(CHOICES)) opening.set(key, get());
  for (const fold of folds) fold.addEventListener("toggle", redraw);
  // Links and buttons are the ways to leave a page, other than a reload.
  for (const event of ["click", "pagehide"]) addEventListener(event, remember, { capture: true });
}

export function takeChoices(given) {
  for (const [key, [, set]] of Object.entries(CHOICES)) if (given.has(key)) set(given.get(key));
  const { evaluators } = report.methods[settings.method];
  if (!evaluators.includes(settings.evaluator)) [settings.evaluator] = evaluators;
  ref("max-features").value = settings.maxFeatures;
  ref("points").checked = settings.points > 0;
}

/** Write the choices into the address of a page, with any `more`, but for keys that are `taken`. */
export function keepChoices(page, more = {}, taken = []) {
  const changed = Object.entries(CHOICES)
    .map(([key, [get]]) => [key, get()])
    .filter(([key, text]) => text !== opening.get(key) && !taken.includes(key));
  const added = [...changed, ...Object.entries(more).filter(([, text]) => text)];
  const isOurs = (key) => isChoice(key) && !taken.includes(key);
  const own = location.hash
    .slice(1)
    .split("&")
    .filter((pair) => pair && !isOurs(pair.split("=")[0]));
  const pairs = added.map(([key, text]) => `${key}=${encodeURIComponent(text)}`);
  const target = `#${[...(own.length ? own : [page]), ...pairs].join("&")}`;
  if (target !== (location.hash || `#${page}`)) amend(target);
}

function remember({ target }) {
  const link = target.closest?.("a")?.getAttribute("href");
  amend(location.hash, { scroll: scrollY, link });
}

/** Return to where the reader left this address, if that is known. */
export function returnTo(page) {
  if (!history.state) return;
  const links = [...page.querySelectorAll("a")];
  links.find((one) => one.getAttribute("href") === history.state.link)?.focus();
  scrollTo(0, history.state.scroll);
}
