// A case before and after the reader's edits, as one model sees it.

import { say, sayParts } from "../../../shared/messages.js";
import { report } from "../archive.js";
import { largest } from "../charts.js";
import { decide, isBinary, partsOf } from "../data.js";
import { fill, make, quoted, ref } from "../dom.js";
import { reasonLists } from "../explanation.js";
import { settings } from "../settings.js";
import { thresholdOf } from "../trial.js";
import { gauge } from "../verdict.js";
import { effectText, naming, output, reasons, verdict } from "../wording.js";
import { clashes, novelty } from "./doubts.js";
import { rowsOf } from "./edits.js";
import { effectsAt } from "./reasons.js";
import { isSame, shownTogether } from "./values.js";

function textsOf({ fields, features }, row) {
  return features.map((feature) => {
    const own = feature.columns.map((column) => fields[column]);
    const values = feature.columns.map((column) => row[column]);
    return shownTogether(own, feature, values);
  });
}

/** A row with its prediction and its reasons, in the form that the page of a case has them. */
function versionOf(own, row, texts, inView) {
  const { model, features } = own;
  const answers = own.at(row);
  const { prediction } = answers;
  const predicted = decide(prediction, thresholdOf(model));
  const column = inView ?? predicted;
  const parts = effectsAt(own, answers, column).map((effect, part) => {
    const { label, typical } = features[part];
    return { part, label, typical, value: texts[part], ...effect };
  });
  const [asked, view] = [settings, { evaluator: report.ownScale, column, points: 0 }];
  const caveats = [...report.models[model].caveats, ...novelty(own, row)];
  return { model, row, answers, prediction, predicted, column, parts, asked, view, caveats };
}

const originals = new Map();

/** A case as it is, which is kept for each model while the reader types. */
function originalOf(own, position, row, texts, inView) {
  const key = String([position, inView, thresholdOf(own.model)]);
  if (originals.get(own)?.key !== key)
    originals.set(own, { key, version: versionOf(own, row, texts, inView) });
  return originals.get(own).version;
}

/**
 * What a model makes of an address. A new case has nothing `before`, and an untouched one nothing
 * `after`, nor has one with `problems`. Models share the class `inView`, once one has chosen it.
 */
export async function comparisonOf(own, asked, inView) {
  const { before, after, problems } = await rowsOf(own, asked);
  const isNew = asked.position === undefined;
  const isChanged = (column) =>
    isNew ? asked.edits.has(own.fields[column].key) : !isSame(before[column], after[column]);
  const changed = own.features.flatMap(({ columns }, at) => (columns.some(isChanged) ? [at] : []));
  const typed = textsOf(own, after);
  const old = isNew ? typed : (await partsOf(own.model, asked.position)).map(({ value }) => value);
  const texts = old.map((text, part) => (changed.includes(part) ? typed[part] : text));
  const original = isNew ? null : originalOf(own, asked.position, before, old, inView);
  const versions = { before: original, after: null };
  // An edit of a column that only another model has leaves this one's answer as it is.
  const isOthers = (key) => !own.fields.some((field) => field.key === key);
  const isEdited = changed.length > 0 || [...asked.edits.keys()].some(isOthers);
  if (problems.length === 0 && (isNew || isEdited)) {
    const edited = versionOf(own, after, texts, inView ?? versions.before?.column);
    // What the reader has not set in a new case is typical, as the page says once.
    for (const one of isNew ? edited.parts : []) if (!changed.includes(one.part)) one.typical = "";
    edited.caveats.push(...clashes(own, changed, after, isNew ? null : before));
    if (edited.prediction.every(Number.isFinite)) versions.after = edited;
    else problems.push(say("live-no-answer"));
  }
  const values = own.features.map(({ label }, part) => ({
    label,
    text: texts[part],
    isChanged: changed.includes(part),
    old: isNew ? null : old[part],
  }));
  const latest = versions.after ?? versions.before;
  return { own, rows: { before, after }, problems, values, latest, ...versions };
}

/** How the prediction moved, in a sentence: the twin of `shift` in the widget's what-if page. */
export function summaryOf({ before, after }) {
  if (!after) return say("widget-edit-table");
  const { model, column, predicted } = after;
  const text = (version) => output(version.prediction[column], model, column);
  if (!before) {
    const isOther = isBinary && predicted !== column;
    const chance = isOther && say("case-chance-is", { ...naming(column), chance: text(after) });
    return [verdict(after), chance].filter(Boolean).join(" ");
  }
  const values = { old: text(before), new: text(after), ...naming(column) };
  const move = after.prediction[column] - before.prediction[column];
  let said = say("widget-moves", values);
  if (Math.abs(move) <= 1e-12 * Math.abs(before.prediction[column]))
    said = say("widget-stays", values);
  else if (values.old === values.new)
    said = say("widget-stays-near", { ...values, effect: effectText(move, report.ownScale) });
  return predicted === before.predicted
    ? said
    : `${said} ${say("detail-flips", naming(predicted))}`;
}

function showVersion(card, own, version, heading, strongest) {
  card.hidden = !version;
  if (!version) return;
  const { model, parts, view } = version;
  const sides = reasons(parts, model, view.evaluator);
  const isSampled = sides.flat().some(({ part }) => own.features[part].isSampled);
  const caveats = [...version.caveats, ...(isSampled ? [say("caveat-sampled-values")] : [])];
  fill(ref("version-title", card), heading);
  fill(ref("version-verdict", card), verdict(version));
  fill(ref("version-gauge", card), gauge(version));
  fill(
    ref("version-reasons", card),
    sides.flat().length
      ? reasonLists(version, sides, strongest)
      : make("p.muted", say("case-no-reason", { part: report.partNoun })),
  );
  fill(
    ref("version-caveats", card),
    caveats.map((caveat) => make("p", caveat)),
  );
}

/** The two cards of a model, with their bars on one scale. */
export function showVersions(block, { own, before, after }, id) {
  const parts = [before, after].flatMap((version) => version?.parts ?? []);
  const strongest = largest(parts.map(({ contribution }) => Math.abs(contribution)));
  const old = before && sayParts("widget-before", { id: quoted(id) });
  const mark = make("span.badge", say("live-not-real"));
  const edited = [before ? say("widget-after") : say("live-new"), " ", mark];
  showVersion(ref("before", block), own, before, old, strongest);
  showVersion(ref("after", block), own, after, edited, strongest);
}
