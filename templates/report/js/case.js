// The page of one case.

import { say, sayParts } from "../../shared/messages.js";
import { shadeLimit } from "../../shared/shades.js";
import { address, go } from "./address.js";
import { showCaseAgreement } from "./agreement.js";
import { has, report, whole } from "./archive.js";
import { largest } from "./charts.js";
import {
  columns,
  decide,
  explanationOf,
  isBinary,
  linesOf,
  models,
  outcomes,
  partsOf,
  predictionOf,
  standInOf,
} from "./data.js";
import { fill, make, named, quoted, ref, refs, TITLE } from "./dom.js";
import { sharedScale, showExplanation, showFullChart } from "./explanation.js";
import { addressOf, positionsOf } from "./identifiers.js";
import { kind } from "./kinds.js";
import { lastList } from "./list.js";
import { readFilters, select } from "./selection.js";
import { PREDICTED, placeToolbar, viewFor } from "./settings.js";
import { chanceAt, isMoved, placeSlider, thresholdOf, tryCutOff } from "./trial.js";
import { showVerdict } from "./verdict.js";
import { connectWhatIf, showWhatIf } from "./what-if.js";
import { shadingOf, strongestFirst } from "./wording.js";

/** So many values fit on a printed page, beside the rest. */
const PRINTED_VALUES = 30;

/** The slider moves the same way as the mark on the gauge, which shows this class. */
let columnInView = 1;

export function connectCase(redraw) {
  connectWhatIf(redraw);
  ref("threshold-control").hidden = !isBinary;
  // Each model's scores have a scale of their own, and chances are all on one.
  const move = (slider) => {
    for (const model of models) {
      const cutOff = slider && chanceAt(report.isScore ? model : 0, columnInView, slider);
      tryCutOff(model, columnInView, cutOff);
    }
    redraw();
  };
  ref("threshold").addEventListener("input", ({ target }) => move(target));
  ref("reset-threshold").addEventListener("click", () => {
    move(null);
    ref("threshold").focus();
  });
  for (const name of ["previous", "next"]) {
    ref(name)?.addEventListener("click", ({ currentTarget }) => go(currentTarget.value));
  }
}

/** The position of the case in an address, or undefined if there is none. */
export async function positionIn(given) {
  if (report.alone && !given.get("instance")) return 0;
  return (await positionsOf(given.get("instance")))[(given.get("n") ?? 1) - 1];
}

/** A case as one model sees it. Models share the class in view, so that they can be compared. */
async function seenBy(model, position, column) {
  const prediction = await predictionOf(model, position);
  const predicted = decide(prediction, thresholdOf(model));
  const offered = columns.filter((one) => prediction[one] > Number.NEGATIVE_INFINITY);
  const asked = viewFor("instance", offered, column ?? predicted);
  const isUsual = asked.evaluator === report.methods[asked.method].evaluators[0];
  const standIn = isUsual && (await standInOf(model, position, asked.method, "page"));
  const view = { ...asked, ...standIn };
  const [explanation, own] = await Promise.all([
    explanationOf(model, position, view),
    partsOf(model, position),
  ]);
  return {
    ...explanation,
    offered,
    own,
    model,
    position,
    prediction,
    predicted,
    asked,
    view,
    column: view.column,
  };
}

export async function showCase(page, given) {
  const position = await positionIn(given);
  const all = [];
  for (const model of models) all.push(await seenBy(model, position, all[0]?.column));
  const actual = (await outcomes())?.[position] ?? Number.NaN;
  const [{ offered, asked: view }] = all;
  const choices = columns.length > 2 ? [PREDICTED, ...offered] : offered;
  placeToolbar(page, choices, view);
  columnInView = view.column;
  if (isBinary) placeSlider(ref("threshold"), 0, columnInView);
  ref("reset-threshold").hidden = !models.some(isMoved);
  await showHeading(position);
  await showWhatIf(all);
  ref("changes").hidden = ref("what-if").hidden && !ref("counterfactuals");
  if (ref("values")) showValues(all);
  if (ref("medium")) await showMedia(all);
  if (has("0/counterfactuals")) await showCounterfactuals(position);
  for (const shown of all) {
    const scale = sharedScale(report.isScore ? [shown] : all);
    showVerdict(refs("verdict-card")[shown.model], shown, actual);
    await showExplanation(refs("explanation")[shown.model], shown, scale);
    if (!ref("case-charts").open) continue;
    await showFullChart(refs("full-chart")[shown.model], shown, scale);
    const agreement = refs("case-agreement")[shown.model];
    if (agreement) await showCaseAgreement(agreement, shown);
  }
}

async function showHeading(position) {
  const id = (await whole("ids"))[position];
  const heading = make("span.muted", report.idHeading);
  fill(ref("case-title"), sayParts("report-case-name", { heading, id: quoted(id) }));
  document.title = `${say("report-case-name", { heading: report.idHeading, id })} · ${TITLE}`;
  if (report.alone) return;
  const namesakes = (await positionsOf(id)).length;
  const others = make("a", { href: address("cases", { search: id }) }, say("detail-see-namesakes"));
  fill(ref("namesakes"), namesakes > 1 && [say("detail-namesakes", { n: namesakes }), " ", others]);
  let list = await select(lastList.filters);
  if (!list.includes(position)) list = await select(readFilters(new Map()));
  const place = list.indexOf(position);
  ref("place").textContent = say("detail-place", { place: place + 1, n: list.length });
  ref("back").setAttribute("href", lastList.address);
  for (const [name, neighbour] of [
    ["previous", list[place - 1]],
    ["next", list[place + 1]],
  ]) {
    ref(name).disabled = neighbour === undefined;
    if (neighbour !== undefined) ref(name).value = await addressOf(neighbour);
  }
}

async function showMedia(all) {
  const shadings = all.map(shadingOf);
  const limit = largest(shadings.map(shadeLimit));
  for (const { model, position } of all) {
    await kind.draw(refs("medium")[model], model, position, shadings[model], { limit });
    const extract = await linesOf(`${model}/rationales`, position);
    const own = await linesOf(`${model}/own-rationales`, position);
    const heading = own.length ? say("rationale-later-heading") : say("detail-in-short");
    fill(
      refs("own-rationale")[model],
      own.length > 0 && [make("strong", say("rationale-own-heading"), " "), own],
    );
    fill(refs("rationale")[model], extract.length > 0 && [make("strong", heading, " "), extract]);
  }
}

async function showCounterfactuals(position) {
  for (const model of models) {
    const { headline, sentences, note } = (await whole(`${model}/counterfactuals`))[position];
    fill(
      refs("counterfactuals")[model],
      sentences.length > 1 && make("p", say("detail-each-alone")),
      sentences.length
        ? make(
            "ul",
            sentences.map((text) => make("li", text)),
          )
        : make("p", headline),
      make("p.hint", note, isMoved(model) && [" ", say("detail-keeps-threshold")]),
    );
  }
}

function showValues(all) {
  const [first, ...others] = all.map(({ own }) => own);
  const seen = new Set(first.map(({ label }) => label));
  const extra = others.flat().filter(({ label }) => !seen.has(label) && seen.add(label));
  const printed = new Set(
    strongestFirst(all[0].parts)
      .slice(0, PRINTED_VALUES)
      .map(({ part }) => first[part]),
  );
  const isLong = first.length + extra.length > PRINTED_VALUES;
  const isUnusual = ({ value, typical }) => typical && typical !== value;
  const entry = (part) =>
    make(
      isLong && !printed.has(part) ? "div.screen-only" : "div",
      make("dt", named(part.label)),
      make(
        "dd",
        quoted(part.value),
        isUnusual(part) &&
          make("span.typical", sayParts("case-typical", { value: quoted(part.typical) })),
      ),
    );
  fill(ref("values"), [...first, ...extra].map(entry));
  fill(ref("values-note"), isLong && say("detail-printed-values", { n: printed.size }));
}
