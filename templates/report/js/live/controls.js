// A control for each column, as in the widget: a list, or a box with a tick box for a gap.

import { localised, say } from "../../../shared/messages.js";
import { make, named, offer } from "../dom.js";
import { DAY, forBox, isSame, readTyped, shownTogether, spelt } from "./values.js";

let nControls = 0;

function framed(label, input, ...more) {
  input.id = `field-${nControls++}`;
  return make("div.field", make("label", { for: input.id }, named(label)), input, more);
}

/** One column's levels, or the combinations of a group of dummies. */
function listControl(fields, feature, send) {
  const isGroup = fields.length > 1;
  const usual = isGroup
    ? feature.contents.map(([, values]) => values)
    : fields[0].offered.map((level) => [level]);
  if (fields.every(({ takesGaps }) => takesGaps)) usual.push(fields.map(() => Number.NaN));
  const select = make("select", { "data-column": fields[0].key });
  let [choices, own] = [[], []];
  select.addEventListener("change", () => {
    const values = choices[select.value];
    send(fields, (field, at) => (isSame(values[at], own[at]) ? null : spelt(field, values[at])));
  });
  return {
    fields,
    element: framed(isGroup ? feature.label : fields[0].label, select),
    draw(before, after) {
      own = before;
      choices = [...new Map([...usual, before, after].map((one) => [String(one), one])).values()];
      const options = choices.map((values, at) => [at, shownTogether(fields, feature, values)]);
      offer(select, options, choices.map(String).indexOf(String(after)));
    },
  };
}

function boxFor(field) {
  const type = field.kind !== "date" ? "text" : field.step < DAY ? "datetime-local" : "date";
  const options = { autocomplete: "off", spellcheck: "false", "data-column": field.key };
  return make("input", { type, step: type === "datetime-local" ? 1 : null, ...options });
}

function labelOf({ kind, label, unit, isZoned }) {
  if (kind === "duration") return say("live-field-days", { label });
  return unit || isZoned ? say("widget-field-unit", { label, unit: unit || "UTC" }) : label;
}

function typedControl(field, send) {
  const [box, tick] = [boxFor(field), make("input", { type: "checkbox" })];
  const gap = make("label.check", tick, say("value-missing"));
  tick.ariaLabel = say("case-subject", { label: field.label, value: say("value-missing") });
  let own = Number.NaN;
  const control = {
    fields: [field],
    element: framed(labelOf(field), box, gap),
    /** Why what is in the box cannot be read, if it cannot. */
    problem: null,
    draw([before], [after]) {
      own = before;
      gap.hidden = !field.takesGaps && !Number.isNaN(after);
      tick.checked = Number.isNaN(after);
      box.ariaInvalid = String(control.problem !== null);
      // What the reader has typed stays as it was typed.
      if (control.problem !== null || readTyped(field, box.value) === spelt(field, after)) return;
      box.value = Number.isFinite(after) ? forBox(field, after, isSame(after, before)) : "";
    },
  };
  box.addEventListener("input", () => {
    const text = readTyped(field, box.value);
    const values = { label: field.label, kind: field.kind, example: localised("1234.5") };
    control.problem = text === undefined ? say("live-unreadable", values) : null;
    const isOwn = Number.isFinite(own) && text === readTyped(field, forBox(field, own, true));
    send(text === undefined ? [] : [field], () => (isOwn ? null : text));
  });
  tick.addEventListener("change", () => {
    control.problem = null;
    const isOwn = tick.checked === Number.isNaN(own);
    send([field], () => (isOwn ? null : tick.checked ? "" : spelt(field, field.typical)));
  });
  return control;
}

/**
 * The controls of a feature: one, unless it is a group whose columns can change apart.
 * `onEdit` gets pairs of a column's key and its new text, which is null for its own value.
 */
export function controlsOf(own, feature, onEdit) {
  const send = (fields, textOf) => onEdit(fields.map((one, at) => [one.key, textOf(one, at)]));
  const fields = feature.columns.map((column) => own.fields[column]);
  if (feature.isDummies) return [listControl(fields, feature, send)];
  return fields.map((field) =>
    field.kind === "level" ? listControl([field], feature, send) : typedControl(field, send),
  );
}
