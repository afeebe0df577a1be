// How the reader wants explanations shown. The choices hold from page to page.

import { say } from "../../shared/messages.js";
import { report } from "./archive.js";
import { offer, ref } from "./dom.js";

export const PREDICTED = "predicted";

/** The charts of an additive method on each page. Other methods have only the page's bars. */
const ADDITIVE_CHARTS = {
  instance: ["waterfall", "force", "instance"],
  model: ["model", "importance"],
};

const [firstMethod] = Object.keys(report.methods);

export const settings = {
  method: firstMethod,
  evaluator: report.methods[firstMethod].evaluators[0],
  /** The class in view; null for each case's predicted one. */
  column: report.defaultColumn,
  chart: null,
  maxFeatures: 10,
  points: 0,
};

/**
 * The settings as they apply to a page, whose own chart is `bars`. It has the reader's class if
 * that is one of `offered`, and otherwise `fallback`. Only bars can be normalised to points.
 */
export function viewFor(bars, offered, fallback) {
  const charts = report.methods[settings.method].isAdditive ? ADDITIVE_CHARTS[bars] : [bars];
  const chart = charts.includes(settings.chart) ? settings.chart : charts[0];
  const column = offered.includes(settings.column) ? settings.column : fallback;
  return {
    ...settings,
    column,
    charts,
    chart,
    hasBars: chart === bars,
    points: chart === bars ? settings.points : 0,
  };
}

/** Give a select its options, and show its label only if there is a choice. */
export function offerChoice(select, options, chosen) {
  offer(select, options, chosen);
  select.closest("label").hidden = options.length < 2;
}

/** What each control of the toolbar makes of the settings. */
const CHANGES = {
  method({ value }) {
    const { evaluators } = report.methods[value];
    const evaluator = evaluators.includes(settings.evaluator) ? settings.evaluator : evaluators[0];
    return { method: value, evaluator };
  },
  column: ({ value }) => ({ column: value === PREDICTED ? null : Number(value) }),
  evaluator: ({ value }) => ({ evaluator: value }),
  chart: ({ value }) => ({ chart: value }),
  "max-features": ({ value }) => ({ maxFeatures: Number(value) }),
  points: ({ checked }) => ({ points: checked ? 100 : 0 }),
};

export function connectToolbar(redraw) {
  for (const [name, change] of Object.entries(CHANGES)) {
    ref(name).addEventListener("change", ({ target }) => {
      Object.assign(settings, change(target));
      redraw();
    });
  }
  ref("more").addEventListener("click", ({ target }) => {
    target.ariaExpanded = String(!ref("chart-options").toggleAttribute("hidden"));
  });
}

/** Put the controls on a page, with the classes on offer there. A gallery has no view. */
export function placeToolbar(page, offered = [], view = { charts: [] }) {
  const slot = ref("toolbar-slot", page);
  if (!slot.hasChildNodes()) slot.append(ref("toolbar"));
  const methods = Object.entries(report.methods).map(([name, { title }]) => [name, title]);
  offerChoice(ref("method"), methods, settings.method);
  const named = (column) => [column, report.classes[column] ?? say("control-predicted-class")];
  offerChoice(
    ref("column"),
    report.isRegression ? [] : offered.map(named),
    offered.includes(PREDICTED) && view.column !== settings.column ? PREDICTED : view.column,
  );
  const scales = report.methods[settings.method].evaluators.map((name) => [
    name,
    say("scale-choice", { scale: name }),
  ]);
  offerChoice(ref("evaluator"), scales, settings.evaluator);
  offerChoice(
    ref("chart"),
    view.charts.map((chart) => [chart, say("control-chart-name", { chart })]),
    view.chart,
  );
  ref("more").hidden = !view.chart;
  ref("max-features").closest("label").hidden = !view.chart;
  ref("points").closest("label").hidden = !view.hasBars;
}
