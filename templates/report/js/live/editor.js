// The page on which the reader changes a case's values, or enters a new case.

import { say } from "../../../shared/messages.js";
import { report } from "../archive.js";
import { columns, isBinary, models } from "../data.js";
import { fill, make, named, offer, quoted, ref, refs, TITLE } from "../dom.js";
import { reasonsKey } from "../explanation.js";
import { addressOf } from "../identifiers.js";
import { isChoice } from "../place.js";
import { offerChoice, PREDICTED, settings } from "../settings.js";
import { ruleOf } from "../trial.js";
import { controlsOf } from "./controls.js";
import { edit, readEdits } from "./edits.js";
import { carried, isSound } from "./model.js";
import { showCurve } from "./plot.js";
import { isSame } from "./values.js";
import { comparisonOf, showVersions, summaryOf } from "./versions.js";

/** As in the widget, a wider table shows the strongest features, and a list of the others. */
const FEATURES_SHOWN = 12;
/** A new case shows more, since all its values are still to be entered. */
const NEW_FEATURES_SHOWN = 20;

/** The case and the edits that were drawn last, and what the reader has chosen to see of them. */
const state = { head: null, edits: "", keys: [], wanted: null, curve: null };
/** Each with its `model`, and its feature's `part` in that. */
let controls = null;
let onEdit = null;

export function connectEditor(redraw) {
  onEdit = (changes) => {
    edit(changes);
    if (changes.some(([, text]) => text)) state.curve = null;
    state.edits = null;
    redraw();
  };
  ref("reset-edits").addEventListener("click", () => {
    for (const control of controls) control.problem = null;
    onEdit(state.keys.map((key) => [key, null]));
  });
  const choose = (name, take) =>
    ref(name).addEventListener("change", ({ target }) => {
      take(target.value);
      redraw();
    });
  choose("other-field", (at) => state.wanted.add(controls[at]));
  choose("curve-feature", (key) => Object.assign(state, { curve: key }));
  choose("edit-class", (at) => Object.assign(settings, { column: at === PREDICTED ? null : +at }));
}

/** A column that several models share has one control. */
function makeControls(all) {
  const seen = new Set();
  const isFirst = ({ fields }) =>
    fields.filter(({ key }) => !seen.has(key) && seen.add(key)).length;
  return all.flatMap(({ own }) =>
    own.features
      .flatMap((feature, part) =>
        controlsOf(own, feature, onEdit).map((one) =>
          Object.assign(one, { model: own.model, part }),
        ),
      )
      .filter(isFirst),
  );
}

/** A typical value is seldom a reason, so in a new case it counts what other values would do. */
function strengthOf(all, { model, part }) {
  const { before, latest } = all[model];
  return Math.abs(latest?.parts[part][before ? "contribution" : "sway"] ?? 0);
}

const ranked = (all, some) => [...some].sort((a, b) => strengthOf(all, b) - strengthOf(all, a));

function showControls(all, { position, edits }) {
  if (!controls) {
    controls = makeControls(all);
    ref("fields").append(...controls.map(({ element }) => element));
  }
  const head = location.hash.split("&")[0];
  // An address that the reader has not typed here, as after a link, replaces what is in the boxes.
  if (head !== state.head || ![null, String([...edits])].includes(state.edits))
    for (const control of controls) control.problem = null;
  if (head !== state.head) {
    const count = position === undefined ? NEW_FEATURES_SHOWN : FEATURES_SHOWN;
    Object.assign(state, {
      head,
      curve: null,
      wanted: new Set(ranked(all, controls).slice(0, count)),
    });
  }
  state.edits = String([...edits]);
  for (const control of controls) {
    const { fields, element, model } = control;
    const [before, after] = Object.values(all[model].rows).map((row) =>
      fields.map(({ column }) => row[column]),
    );
    if (fields.some(({ key }) => edits.has(key))) state.wanted.add(control);
    element.hidden = !state.wanted.has(control);
    element.classList.toggle("edited", !before.every((value, at) => isSame(value, after[at])));
    if (!element.hidden) control.draw(before, after);
  }
  const rest = controls.flatMap(({ element }, at) =>
    element.hidden ? [[at, element.firstChild.textContent]] : [],
  );
  offerChoice(ref("other-field"), [["", say("widget-choose-field")], ...rest], "");
}

/** The curves of the column that the reader chose or last edited, or else of the strongest. */
function showCurves(all, { edits }) {
  const ordered = controls.filter(({ fields: [{ range }] }) => range?.[0] < range?.[1]);
  const fields = ordered.map(({ fields: [field] }) => field);
  ref("curves").hidden = fields.length === 0 || all.some(({ problems }) => problems.length);
  if (ref("curves").hidden) return;
  state.curve ??=
    [...edits.keys()].findLast((key) => fields.some((field) => field.key === key)) ??
    ranked(all, ordered)[0].fields[0].key;
  const options = fields.map(({ key, label }) => [key, label]);
  offer(ref("curve-feature"), options, state.curve);
  for (const { own, latest } of all) {
    const field = own.fields.find(({ key, range }) => key === state.curve && range);
    refs("curve")[own.model].hidden = !field;
    if (field) showCurve(refs("curve")[own.model], latest, field, onEdit);
  }
}

function showValues(all) {
  const values = new Map(all.flatMap((one) => one.values.map((value) => [value.label, value])));
  const change = ({ label, old, text }) =>
    make(
      "span.badge.plain",
      quoted(label),
      ": ",
      old !== null && [quoted(old), " → "],
      make("b", quoted(text)),
    );
  const entry = ({ label, text, isChanged }) =>
    make(isChanged ? "div.edited" : "div", make("dt", named(label)), make("dd", quoted(text)));
  fill(ref("edits"), [...values.values()].filter((one) => one.isChanged).map(change));
  // On paper, the values may land on a sheet of their own.
  ref("values-mark").hidden = [...values.values()].every(
    (one) => !one.isChanged && one.old !== null,
  );
  fill(ref("edited-values"), [...values.values()].map(entry));
}

async function showHeading({ id, position }) {
  const title =
    id === undefined ? say("live-new") : say("live-title", { heading: report.idHeading, id });
  fill(ref("edit-title"), quoted(title));
  document.title = `${title} · ${TITLE}`;
  ref("to-case").hidden = position === undefined;
  if (position !== undefined) ref("to-case").setAttribute("href", await addressOf(position));
}

/** Why the case in the address cannot be opened, if it cannot. */
function absence({ id, position }) {
  if (id === undefined || position !== undefined) return null;
  return report.hasCases ? say("report-no-such-id", { id }) : say("report-no-cases");
}

export async function showEditor() {
  if (!(await isSound())) return; // Every page then has a notice.
  const asked = await readEdits();
  const reason = absence(asked);
  await showHeading(asked);
  fill(ref("no-editor"), reason);
  ref("editor").hidden = reason !== null;
  if (reason !== null) return;
  const all = [];
  for (const model of models)
    all.push(
      await comparisonOf(await carried(model), asked, settings.column ?? all[0]?.latest?.column),
    );
  const unknown = asked.other.filter((key) => !isChoice(key));
  for (const one of unknown.length ? all : []) {
    one.problems.push(say("live-unknown-column", { column: unknown[0] }));
    one.after = null;
  }
  state.keys = [...asked.edits.keys(), ...unknown];
  showControls(all, asked);
  const unread = controls.flatMap(({ problem }) => problem ?? []);
  ref("reset-edits").disabled = state.keys.length + unread.length === 0;
  ref("results").classList.toggle("stale", unread.length > 0);
  ref("results").inert = unread.length > 0;
  ref("typical-rest").hidden = asked.position !== undefined;
  const classes = [[PREDICTED, say("control-predicted-class")], ...report.classes.entries()];
  offerChoice(ref("edit-class"), columns.length > 2 ? classes : [], settings.column ?? PREDICTED);
  for (const [model, one] of all.entries()) {
    const problems = [...unread, ...one.problems];
    const summary = refs("edit-summary")[model];
    fill(summary, problems.length ? problems.slice(0, 3).join(" ") : summaryOf(one));
    summary.classList.toggle("problem", problems.length > 0);
    showVersions(refs("versions")[model], one, asked.id);
    const { view } = one.after ?? one.before ?? {};
    const rule = view && isBinary && `${ruleOf(model, view.column)} `;
    fill(refs("edit-key")[model], rule, view && reasonsKey({ marginalizes: true }, view));
  }
  showValues(all);
  showCurves(all, asked);
}
