// The counts and costs of two classes' mistakes, as the reader moves the cut-off.

import { say } from "../../shared/messages.js";
import { address } from "./address.js";
import { report, whole } from "./archive.js";
import { decisions, isBinary, models, outcomes } from "./data.js";
import { fill, make, ref, refs } from "./dom.js";
import { count, dressed, showNumber } from "./formats.js";
import {
  chanceAt,
  chanceOf,
  isMoved,
  placeSlider,
  roundCutOff,
  ruleOf,
  showCutOff,
  thresholdOf,
  tryCutOff,
} from "./trial.js";

const KINDS = ["missed", "false_alarm"];

/** A chance is typed in per cent, and a score as it is. */
const FACTOR = report.isScore ? 1 : 100;

const targetOf = (model) => report.models[model].target;
const cutOffOf = (model) => chanceOf(targetOf(model), thresholdOf(model));
const stopsOf = (model) => whole(`${model}/cut-offs`);
const showCost = (cost) => dressed(showNumber(Number(cost.toPrecision(12))), { groups: true });

/** What the reader's two boxes hold; null unless that makes sense. */
function readCosts() {
  const costs = KINDS.map((kind) => ref(`cost-${kind}`).valueAsNumber);
  return costs.every((cost) => cost >= 0) && costs.some(Boolean) ? costs : null;
}

const costOf = (counts, [missed, alarm]) => missed * counts.missed + alarm * counts.false_alarms;

function nearestFirst(stops, cutOff) {
  const gap = ({ threshold }) => Math.abs(threshold - cutOff);
  return [...stops].sort((a, b) => gap(a) - gap(b));
}

/** The twin of `cheapest` in explainwidgets/_study/cutoffs.py. */
async function cheapest(model, costs) {
  const stops = nearestFirst(await stopsOf(model), cutOffOf(model));
  return stops.reduce((best, stop) => (costOf(stop, costs) < costOf(best, costs) ? stop : best));
}

async function countsOf(model) {
  if (!report.hasCases) return nearestFirst(await stopsOf(model), cutOffOf(model))[0];
  const [{ predicted }, actual] = await Promise.all([decisions(model), outcomes()]);
  const [target, cells] = [targetOf(model), [0, 0, 0, 0]];
  for (const [at, outcome] of actual.entries()) {
    if (!Number.isNaN(outcome)) cells[2 * (outcome !== target) + (predicted[at] !== target)] += 1;
  }
  const [caught, missed, false_alarms, cleared] = cells;
  return { caught, missed, false_alarms, cleared };
}

export function connectPerformance(redraw) {
  if (!isBinary) return;
  for (const kind of KINDS) {
    ref(`cost-${kind}`).value = report.costs?.[kind] ?? "";
    ref(`cost-${kind}`).addEventListener("input", redraw);
  }
  for (const [model, card] of refs("decision").entries()) {
    const on = (name, event, read) =>
      ref(name, card).addEventListener(event, ({ target }) =>
        redraw(async () => {
          const wanted = await read(target);
          if (wanted === undefined) return;
          const isFree = report.hasCases || wanted === null;
          const cutOff = isFree ? wanted : nearestFirst(await stopsOf(model), wanted)[0].threshold;
          tryCutOff(model, targetOf(model), cutOff);
        }),
      );
    on("cut-off", "input", typedCutOff);
    on("cut-off-slider", "input", (slider) => chanceAt(model, targetOf(model), slider));
    on("use-cheapest", "click", async () => (await cheapest(model, readCosts())).threshold);
    on("reset-cut-off", "click", () => null);
    ref("cut-off", card).addEventListener("blur", redraw);
  }
}

const typedCutOff = ({ valueAsNumber: typed }) =>
  (report.isScore ? Number.isFinite(typed) : typed > 0 && typed < 100)
    ? Number((typed / FACTOR).toPrecision(12))
    : undefined;

/** The twin of `Evaluation.decision_sentences`. */
async function sentences(model, counts, costs) {
  const { caught, missed, false_alarms: alarms, cleared } = counts;
  const totals = { actual: caught + missed, others: alarms + cleared };
  const found = [
    say("score-counts", { name: report.classes[targetOf(model)], caught, alarms, ...totals }),
    ruleOf(model, targetOf(model)),
    missed > 0 && caught + alarms === 0 && say("score-flags-nothing"),
  ];
  if (costs) {
    const best = await cheapest(model, costs);
    const [total, least] = [costOf(counts, costs), costOf(best, costs)];
    const [miss, alarm] = costs.map(showCost);
    const other = { cut_off: showCutOff(best.threshold), missed: best.missed };
    found.push(
      say("score-cost", { missed: miss, alarm, total: showCost(total) }),
      least < total
        ? say("score-cheapest", { ...other, alarms: best.false_alarms, total: showCost(least) })
        : say("score-cheapest-already"),
      say("score-flatters"),
    );
  }
  return found.filter(Boolean).join(" ");
}

function showTiles(tiles, model, counts, costs) {
  const [own, other] = [targetOf(model), 1 - targetOf(model)];
  const cells = {
    caught: [own, own],
    missed: [own, other],
    false_alarms: [other, own],
    cleared: [other, other],
  };
  for (const [key, [actual, predicted]] of Object.entries(cells)) {
    const href = address("cases", { model: model || null, actual, predicted });
    const text = count(counts[key]);
    const link = report.hasCases && make("a", { href, "data-key": `${key} ${model}` }, text);
    fill(tiles.querySelector(`[data-count="${key}"] strong`), link || text);
  }
  tiles.querySelector('[data-count="cost"]')?.remove();
  if (!costs) return;
  const [missed, alarm] = costs.map(showCost);
  const note = make("span", say("score-total-cost-note", { missed, alarm }));
  const total = make("dd", make("strong", showCost(costOf(counts, costs))), " ", note);
  tiles.append(make("div", { "data-count": "cost" }, make("dt", say("score-total-cost")), total));
}

export async function showPerformance() {
  if (!isBinary) return;
  const costs = readCosts();
  ref("ask-costs").hidden = costs !== null;
  for (const model of models) {
    const [card, counts] = [refs("decision")[model], await countsOf(model)];
    const [box, slider] = [ref("cut-off", card), ref("cut-off-slider", card)];
    const isTyping = document.activeElement === box;
    if (!isTyping) box.value = Number((FACTOR * roundCutOff(cutOffOf(model))).toPrecision(10));
    if (document.activeElement !== slider) placeSlider(slider, model, targetOf(model));
    ref("use-cheapest", card).disabled = costs === null;
    ref("reset-cut-off", card).disabled = !isMoved(model);
    showTiles(card.querySelector(".ew-counts"), model, counts, costs);
    card.querySelector(".ew-counts + p").textContent = await sentences(model, counts, costs);
    fill(
      ref("cut-off-note", card),
      isTyping && typedCutOff(box) === undefined
        ? say("score-bad-cut-off", { task: report.task })
        : !report.hasCases && say("score-stepped", { n: report.minGroupSize }),
    );
  }
}
