// What if this were different: the reader picks a change, and sees what the model answered.

import { say, sayParts } from "../../shared/messages.js";
import { answersWithout } from "./answers.js";
import { report } from "./archive.js";
import { isBinary } from "./data.js";
import { fill, make, meter, offer, quoted, ref, refs, table } from "./dom.js";
import { undressed } from "./formats.js";
import {
  answersTo,
  featuresToTry,
  flips,
  openingFeature,
  plausible,
  strongestSteps,
  telling,
} from "./suggestions.js";
import { placeOf } from "./trial.js";
import { naming, output } from "./wording.js";

/** The reader's choices for the case in view; null until there is one. */
const chosen = { position: null, feature: null, value: null };

export function connectWhatIf(redraw) {
  ref("what-if-feature")?.addEventListener("change", ({ target }) => {
    Object.assign(chosen, { feature: target.value, value: null });
    redraw();
  });
  ref("what-if-value").addEventListener("change", ({ target }) => {
    Object.assign(chosen, { feature: ref("what-if-feature")?.value, value: target.value });
    redraw();
  });
  // A shortcut for the pointer: the keyboard has the list of values.
  ref("what-if").addEventListener("click", ({ target }) => {
    const value = target.closest("tbody tr")?.querySelector("bdi").textContent;
    if (![...ref("what-if-value").options].some((option) => option.value === value)) return;
    Object.assign(chosen, { feature: ref("what-if-feature")?.value, value });
    redraw();
  });
}

/** The answers with the case's own among them: in its place, or in order if they are numbers. */
function withOwn(answers, own, style) {
  if (answers.some(({ value }) => value === own.value)) {
    return answers.map((answer) => (answer.value === own.value ? own : answer));
  }
  const lower = answers.filter(
    ({ value }) => undressed(value, style) < undressed(own.value, style),
  );
  return [...lower, own, ...answers.filter((answer) => !lower.includes(answer))];
}

function sentence({ model, parts, prediction, column, predicted }, answer) {
  const now = output(prediction[column], model, column);
  const condition = make("span", changes.condition(parts, answer));
  const values = { ...naming(column), condition, answer: make("strong", answer.text), now };
  return [
    answer.text === now
      ? sayParts("detail-same-answer", values)
      : sayParts("detail-other-answer", values),
    flips(answer, predicted) && [" ", say("detail-flips", naming(answer.predicted))],
    answer.predicted === null && [" ", say("detail-too-close")],
    answer.clash && [" ", ...sayParts("detail-clash", { feature: quoted(answer.clash) })],
  ];
}

function answerTable(shown, answers, value) {
  const { model, own, prediction, column, predicted } = shown;
  const now = {
    value: own[answers[0].part].value,
    number: prediction[column],
    text: output(prediction[column], model, column),
  };
  const all = withOwn(answers, now, own[answers[0].part].style);
  const numbers = all.map(({ number }) => number);
  const low = Math.min(0, ...numbers);
  const isRare = report.models[model].step < 0.01;
  const high = report.task !== "class" || isRare ? Math.max(...numbers) : 1;
  const place = (number) =>
    report.isScore && isBinary
      ? placeOf(model, column, number)
      : (number - low) / (high - low || 1);
  const note = (answer) => {
    if (answer === now) return make("span.badge.plain", say("detail-this-case"));
    return [
      flips(answer, predicted) &&
        make("span.badge", say("detail-becomes", naming(answer.predicted))),
      answer.clash && make("span.muted", ` ${say("detail-rare", { feature: answer.clash })}`),
    ];
  };
  const bar = (answer) => meter(place(answer.number), answer === now ? "neutral" : "towards");
  const row = (answer) => [
    make(answer.value === value ? "span.chosen" : "span", quoted(answer.value), " ", note(answer)),
    make("td.bar", bar(answer), make("span.number", answer.text)),
  ];
  const heading = say("detail-output", naming(column));
  return table([own[answers[0].part].label, heading], all.map(row));
}

/** A feature takes another value. */
const replacements = {
  async answers(all, step) {
    const features = await featuresToTry(all);
    const key = chosen.feature ?? step?.key ?? (await openingFeature(all, features));
    offer(ref("what-if-feature"), features, key);
    return answersTo(all, key);
  },
  condition(parts, { part, value, isMissing }) {
    const values = {
      feature: quoted(parts[part].label),
      value: quoted(value),
      own: quoted(parts[part].value),
    };
    return isMissing ? sayParts("detail-had-none", values) : sayParts("detail-had-value", values);
  },
  table: answerTable,
};

/** A word or a region is left out. */
const removals = {
  answers: (all) => Promise.all(all.map(answersWithout)),
  condition: (_parts, { value }) => sayParts("detail-without", { part: quoted(value) }),
  table: () => null,
};

const changes = ref("what-if-feature") ? replacements : removals;

/** `all` holds the case as each model sees it. */
export async function showWhatIf(all) {
  const [{ position }] = all;
  if (chosen.position !== position) Object.assign(chosen, { position, feature: null, value: null });
  const isOpening = chosen.feature === null && chosen.value === null;
  const hasSteps = isOpening && report.isRegression && changes === replacements;
  const [step, opposite] = hasSteps ? await strongestSteps(all) : [];
  const answers = await changes.answers(all, step);
  const values = answers.flat().map((answer) => answer.value);
  ref("what-if").hidden = values.length === 0;
  if (values.length === 0) return;
  const best = telling(plausible(all, answers));
  const value = chosen.value ?? step?.value ?? best?.value ?? values[0];
  offer(ref("what-if-value"), [...new Set(values).entries()], value);
  const opposites = opposite && (await answersTo(all, opposite.key));
  const isUnsure = answers.flat().some(({ predicted }) => predicted === null);
  const isStuck = isOpening && !report.isRegression && !best?.flips && !isUnsure;
  fill(ref("no-flip"), isStuck && !ref("counterfactuals") && say("detail-no-flip"));
  for (const [model, own] of answers.entries()) {
    const answer = own.find((one) => one.value === value);
    const said = answer ? sentence(all[model], answer) : say("detail-not-asked");
    fill(refs("what-if-answer")[model], said);
    const other = opposites?.[model].find((one) => one.value === opposite.value);
    fill(refs("what-if-opposite")[model], other && sentence(all[model], other));
    fill(refs("what-if-table")[model], own.length > 0 && changes.table(all[model], own, value));
  }
}
