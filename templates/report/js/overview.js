// The overview's live parts: what drives each model, and one feature at a time.

import { say } from "../../shared/messages.js";
import { address, go } from "./address.js";
import { showModelAgreement } from "./agreement.js";
import { has, report, whole } from "./archive.js";
import { draw, largest, pointsFactor, withParams } from "./charts.js";
import { models } from "./data.js";
import { fill, make, meter, named, offer, ref, refs } from "./dom.js";
import { showEffect } from "./effects.js";
import { addressOf } from "./identifiers.js";
import { placeToolbar, viewFor } from "./settings.js";

const WHOLE = -1;

/** The name of the feature in view, by which it is found in each model; null for the strongest. */
let chosenFeature = null;

const nameOf = (model, { method, evaluator, column }, what) =>
  [model, method, evaluator, column, what].join("/");

const featuresIn = ({ data }) => data.rows.filter(({ level }) => level === WHOLE);

/** Each model's reach of the axis: one for all, except that scores have scales of their own. */
function extents(figures, isDrawn, points) {
  const reaches = figures.map((figure, model) => {
    const factor = pointsFactor(
      featuresIn(figure).map(({ span }) => span),
      points,
    );
    const rows = figure.data.rows.filter((row) => isDrawn(row, model));
    return factor * largest(rows.map((row) => Math.max(row.positive, -row.negative)));
  });
  return report.isScore ? reaches : reaches.map(() => largest(reaches));
}

export function connectOverview(redraw) {
  ref("with-values")?.addEventListener("change", redraw);
  ref("feature")?.addEventListener("change", ({ target }) => {
    chosenFeature = target.value;
    redraw();
  });
}

const sentence = ([text, name, weight]) =>
  make(
    "li",
    name && [make("strong", named(name), meter(weight, "neutral")), " "],
    make("span", text),
  );

export async function showOverview(page) {
  const view = viewFor("model", report.overviewColumns, report.openingColumn);
  placeToolbar(page, report.overviewColumns, view);
  const stored = (what) => Promise.all(models.map((m) => whole(nameOf(m, view, what))));
  for (const [model, own] of (await stored("sentences")).entries())
    fill(refs("sentences")[model], own.map(sentence));
  if (!ref("model-charts").open) return;
  const figures = await stored("chart");
  const values = ref("with-values")?.checked ?? false;
  const leading = figures.map(
    (figure) =>
      new Set(
        featuresIn(figure)
          .slice(0, view.maxFeatures)
          .map((row) => row.feature),
      ),
  );
  const isDrawn = (row, model) =>
    leading[model].has(row.feature) && (values || row.level === WHOLE);
  for (const [model, extent] of extents(figures, isDrawn, view.points).entries()) {
    const params = { values, extent, max_features: view.maxFeatures, points: view.points };
    const openTexts = ({ label }) => go(address("cases", { model: model || null, word: label }));
    const onClick = ref("feature-view")
      ? (row) => pickFeature(figures[model], row)
      : report.hasCases && openTexts;
    const figure = view.hasBars ? figures[model] : importance(figures[model]);
    await draw(refs("model-chart")[model], withParams(figure, params), onClick);
  }
  if (ref("feature-view")) await showFeatureCharts(figures, view);
}

async function showFeatureCharts(figures, view) {
  ref("with-values").closest("label").hidden = !view.hasBars;
  await showFeature(figures, view);
  ref("beeswarms").hidden = !has(nameOf(0, view, "beeswarm"));
  for (const model of models)
    await showDots(refs("beeswarm")[model], nameOf(model, view, "beeswarm"));
  await showModelAgreement(view);
}

/** The model chart's features, each as one bar. */
function importance(figure) {
  const rows = featuresIn(figure).map(({ feature, label, span }) => ({
    feature,
    label,
    size: span,
  }));
  return { ...figure, spec: "importance", data: { rows } };
}

/** A chart with a dot per case, if the file has it. A dot opens its case. */
async function showDots(element, name) {
  element.hidden = !has(name);
  const open = async ({ position }) => position >= 0 && go(await addressOf(position));
  if (has(name)) await draw(element, await whole(name), open);
}

function pickFeature(figure, { feature }) {
  const row = featuresIn(figure).find((whole) => whole.feature === feature);
  if (!row) return;
  ref("feature").value = row.key;
  ref("feature").dispatchEvent(new Event("change"));
  ref("feature-view").scrollIntoView({ block: "nearest" });
}

async function showFeature(figures, view) {
  const { points } = view;
  const labels = new Map(figures.flatMap(featuresIn).map(({ key, label }) => [key, label]));
  const key = chosenFeature ?? labels.keys().next().value;
  offer(ref("feature"), [...labels], key);
  const found = figures.map((figure) => featuresIn(figure).find((row) => row.key === key));
  const isDrawn = (row, model) => row.feature === found[model]?.feature;
  for (const [model, extent] of extents(figures, isDrawn, points).entries()) {
    const [element, figure] = [refs("feature-chart")[model], figures[model]];
    const nValues = figure.data.rows.filter((row) => isDrawn(row, model)).length - 1;
    const onClick = report.hasCases && ((row) => openCases(model, row));
    await showEffect(model, view.column, found[model]?.feature, onClick);
    refs("feature-note")[model].textContent = featureNote(nValues);
    await showDots(
      refs("dependence")[model],
      nameOf(model, view, `dependence/${found[model]?.feature}`),
    );
    element.hidden = !found[model];
    if (!found[model]) continue;
    const params = { feature: found[model].feature, extent, points };
    await draw(element, withParams(figure, params), onClick);
  }
}

function featureNote(nValues) {
  if (nValues < 0) return say("overview-feature-absent");
  if (nValues === 0) return say("overview-feature-hidden");
  const more = report.hasCases
    ? say("overview-feature-hint")
    : say("overview-feature-rare", { n: report.minGroupSize });
  return `${say("overview-feature-bars")} ${more}`;
}

function openCases(model, { feature, level }) {
  if (level >= 0) go(address("cases", { model: model || null, where: `${feature}-${level}` }));
}
