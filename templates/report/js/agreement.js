// Where several methods agree: over all cases, and for one.

import { say } from "../../shared/messages.js";
import { has, report, whole } from "./archive.js";
import { draw, largest, total, withParams } from "./charts.js";
import { contributionsOf, models } from "./data.js";
import { ref, refs } from "./dom.js";
import { inWords } from "./formats.js";
import { scaleTexts } from "./wording.js";

const LEADING = 3;

/** For each part: its rank within one method, and its direction if it is worth naming. */
function standings(parts) {
  const sizes = parts.map(({ contribution }) => Math.abs(contribution));
  const floor = report.worthNaming * largest(sizes);
  const order = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]);
  const found = [];
  for (const [rank, at] of order.entries()) {
    const sign = sizes[at] >= floor ? Math.sign(parts[at].contribution) : 0;
    found[at] = { rank, sign, leads: sign !== 0 && rank < LEADING };
  }
  return found;
}

/** The twin of `agreement_sentence` in explainwidgets/_charts/model/agreement.py. */
function agreementSentence(byMethod) {
  const all = byMethod.map(standings);
  const parts = byMethod[0].map(({ label }, at) => {
    const own = all.map((method) => method[at]);
    const opposed = own.some(({ sign }) => sign > 0) && own.some(({ sign }) => sign < 0);
    return { label, own, opposed, rank: total(own.map(({ rank }) => rank)) };
  });
  parts.sort((a, b) => a.rank - b.rank);
  const named = (test) => inWords(parts.filter(test).map(({ label }) => label));
  const shared = named(({ own, opposed }) => !opposed && own.every(({ leads }) => leads));
  const disputed = named(({ own, opposed }) => opposed && own.some(({ leads }) => leads));
  const text = shared
    ? say("chart-agreed", { n: all.length, names: shared })
    : say("chart-none-agreed");
  return disputed ? `${text} ${say("chart-disputed", { names: disputed })}` : text;
}

export async function showCaseAgreement(card, { model, position, asked: view }) {
  const { column, maxFeatures } = view;
  const methods = Object.entries(report.methods);
  const byMethod = await Promise.all(
    methods.map(([method, { evaluators }]) =>
      contributionsOf(model, position, { method, evaluator: evaluators[0], column }),
    ),
  );
  const rows = byMethod.flatMap((parts, order) =>
    parts.map((part) => ({ ...part, method: methods[order][1].title, order })),
  );
  ref("agreement-sentence", card).textContent = agreementSentence(byMethod);
  const params = { ...scaleTexts(view.evaluator, column), max_features: maxFeatures };
  await draw(ref("agreement-chart", card), { spec: "agreement", data: { rows }, params });
}

export async function showModelAgreement({ column, maxFeatures }) {
  for (const model of models) {
    const [name, card] = [`${model}/agreement/${column}`, refs("model-agreement")[model]];
    if (!has(`${name}/chart`)) return;
    ref("agreement-sentence", card).textContent = await whole(`${name}/sentence`);
    const figure = withParams(await whole(`${name}/chart`), { max_features: maxFeatures });
    await draw(ref("agreement-chart", card), figure);
  }
}
