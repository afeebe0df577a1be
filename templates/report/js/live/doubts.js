// Values and combinations that training never saw: the twins of `Range` in
// explainwidgets/_inputs/table/novelty.py, and of `Cooccurrence` in _analysis/plausibility.py.

import { say } from "../../../shared/messages.js";
import { inWords } from "../formats.js";
import { placeAmong } from "./search.js";
import { isSame } from "./values.js";

const MOST_NAMED = 4;
const MOST_CLASHES = 3;

function levelOf({ columns, cuts, contents, nLevels }, row) {
  const values = columns.map((column) => row[column]);
  if (values.every(Number.isNaN)) return nLevels - 1;
  if (cuts) return placeAmong(cuts, values[0]);
  const isIt = ([, own]) => own.every((value, at) => isSame(value ?? Number.NaN, values[at]));
  return contents.find(isIt)?.[0] ?? nLevels - 2;
}

function rankOf({ columns: [column], quantiles }, fields, row) {
  const level = fields[column].levels?.[row[column]];
  const value = fields[column].kind === "level" ? Number(level?.key) : row[column];
  if (Number.isNaN(value)) return value;
  const equal = quantiles.filter((one) => one === value).length;
  return (placeAmong(quantiles, value) + equal / 2) / quantiles.length;
}

function noveltyOf(field, value) {
  if (Number.isNaN(value)) return field.hasGaps ? null : "missing";
  if (field.kind === "level") return field.unseen.includes(value) ? "new" : null;
  const held = field.isSingle ? Math.fround(value) : value;
  if (held < field.range[0]) return "below";
  return held > field.range[1] ? "above" : null;
}

/** A sentence on the values of a row that no training case has, if there are any. */
export function novelty({ fields, features }, row) {
  const phrases = features.flatMap((feature) => {
    const own = feature.columns.flatMap((column) => {
      const problem = noveltyOf(fields[column], row[column]);
      return problem ? [{ problem, label: fields[column].label }] : [];
    });
    const isOther = !feature.hasOthers && levelOf(feature, row) === feature.nLevels - 2;
    const isNewGroup = feature.columns.length > 1 && own.length === 0 && isOther;
    return isNewGroup ? [{ problem: "new", label: feature.label }] : own;
  });
  const said = phrases.map((values) => say("caveat-novel-value", values));
  if (said.length > MOST_NAMED) {
    const n = said.length - MOST_NAMED + 1;
    said.splice(MOST_NAMED - 1, n, say("caveat-novel-more", { n }));
  }
  return said.length ? [say("caveat-novel", { values: inWords(said, true) })] : [];
}

/** How far a rank lies off the line that ties it to a partner's; not further than `was`. */
function offLine({ slope, ends }, rank, was, theirs) {
  const stretch = Math.min(Math.floor(theirs * ends[0].length), ends[0].length - 1);
  const [off, own] = [rank - slope * theirs, was - slope * theirs];
  const [low, high] = ends.map((all) => all[stretch]);
  const isKnown = !Number.isNaN(own);
  return Math.max(
    off - (isKnown ? Math.max(high, own) : high),
    (isKnown ? Math.min(low, own) : low) - off,
  );
}

/** The feature with which one clashes most in a row. A value as it was `before` brings no clash. */
export function clashOf({ fields, features }, part, row, before) {
  const feature = features[part];
  const level = levelOf(feature, row);
  if (before && levelOf(feature, before) === level) return undefined;
  const rank = rankOf(feature, fields, row);
  const was = before ? rankOf(feature, fields, before) : Number.NaN;
  let [worst, most] = [undefined, 0];
  for (const tie of feature.ties) {
    const partner = features[tie.partner];
    const theirs = levelOf(partner, row);
    const beyond = tie.slope && offLine(tie, rank, was, rankOf(partner, fields, row));
    const count = tie.surprises.find(([a, b]) => a === level && b === theirs)?.[2] ?? 0;
    // A line outranks any count: it names the feature that the value belongs with.
    const surprise = beyond > 0 ? 1e6 + beyond : count;
    if (surprise > most) [worst, most] = [tie.partner, surprise];
  }
  return worst;
}

/** A sentence for each pair of values, one of them the reader's, that training hardly has. */
export function clashes(own, changed, row, before) {
  const pairs = new Map();
  for (const part of changed) {
    const partner = clashOf(own, part, row, before);
    if (partner !== undefined) pairs.set(String([part, partner].sort()), [part, partner]);
  }
  return [...pairs.values()].slice(0, MOST_CLASHES).map((pair) => {
    const [label, other] = pair.map((part) => own.features[part].label);
    return say("live-clash", { label, other });
  });
}
