// The list in view, as a file for spreadsheets.

import { say } from "../../shared/messages.js";
import { has, report, whole } from "./archive.js";
import { columns, decisions, isBinary, models, outcomes } from "./data.js";
import { ref } from "./dom.js";
import { kind } from "./kinds.js";
import { lastList, topReasons } from "./list.js";
import { select } from "./selection.js";
import { settings } from "./settings.js";
import { stepOf } from "./trial.js";
import { naming } from "./wording.js";

/** The classes whose chance is known for every case. */
const listed = report.overviewColumns.length === columns.length ? columns : [];
const REASONS = [1, 2, 3, 4];
/** Between so many cases, the page gets a turn to answer the reader. */
const BATCH = 500;

// Spreadsheets also take the full-width forms of these signs as the start of a formula.
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** A number as it is; text quoted, and behind an apostrophe if it could be read as a formula. */
function csvCell(value) {
  if (typeof value === "number") return Number.isNaN(value) ? "" : String(value);
  // A spreadsheet that is set to another separator would start a new cell after each of these.
  const pieces = value
    .split(/(?<=[;\n\r\t])/)
    .map((piece) => (FORMULA.test(piece) ? `'${piece}` : piece));
  return `"${pieces.join("").replaceAll('"', '""')}"`;
}

/** An answer with two more digits than the page needs to tell cases apart. */
function rounded(number, model) {
  const decimals = 2 - Math.round(Math.log10(stepOf(model)));
  return Number.isFinite(decimals)
    ? Number(number.toFixed(Math.min(Math.max(decimals, 2), 100)))
    : number;
}

const csvLine = (values) => `${values.map(csvCell).join(",")}\r\n`;

/** Save lines as a file. The byte order mark tells Excel that it is UTF-8. */
function download(name, lines) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function headings(model) {
  const answers = report.isRegression
    ? [say("list-prediction")]
    : [
        say("list-prediction"),
        ...(report.isScore ? [] : [say("list-confidence", naming(0))]),
        ...listed.map((c) => say("list-chance", naming(c))),
      ];
  const own = (text, one) => (models.length > 1 ? `${text} (${report.models[one].name})` : text);
  const about = { binary: isBinary, ...naming(settings.column) };
  return [
    report.idHeading,
    ...models.flatMap((one) => answers.map((text) => own(text, one))),
    ...(has("outcomes") ? [say("control-actual")] : []),
    ...REASONS.map((number) => own(say("list-reason", { number, ...about }), model)),
    ...(await kind.contents(model, 0)).map(([heading]) => heading),
  ];
}

async function line(model, position, { ids, actual, all }) {
  const row = [ids[position]];
  for (const [one, { outputs, predicted, confidence }] of all.entries()) {
    const chances = listed.map((column) => outputs[position * columns.length + column]);
    if (!report.isRegression) row.push(report.classes[predicted[position]]);
    if (report.task === "class") row.push(rounded(confidence[position], one));
    row.push(...chances.map((chance) => rounded(chance, one)));
  }
  if (actual)
    row.push(report.isRegression ? actual[position] : (report.classes[actual[position]] ?? ""));
  const found = (await topReasons(model, position, REASONS.length)).map(
    ([text, effect]) => `${text} (${effect})`,
  );
  row.push(...REASONS.map((number) => found[number - 1] ?? ""));
  return csvLine([...row, ...(await kind.contents(model, position)).map(([, value]) => value)]);
}

export function connectDownload() {
  const button = ref("download");
  let isBusy = false;
  button.addEventListener("click", async () => {
    if (isBusy) return;
    isBusy = true;
    const { model } = lastList.filters;
    const positions = await select(lastList.filters);
    const [ids, actual, ...all] = await Promise.all([
      whole("ids"),
      outcomes(),
      ...models.map(decisions),
    ]);
    const lines = [csvLine(await headings(model))];
    for (let at = 0; at < positions.length; at += BATCH) {
      button.textContent = say("list-preparing", {
        percent: Math.floor((100 * at) / positions.length),
      });
      const batch = positions
        .slice(at, at + BATCH)
        .map((one) => line(model, one, { ids, actual, all }));
      lines.push((await Promise.all(batch)).join(""));
      await new Promise((resume) => setTimeout(resume));
    }
    button.textContent = say("list-download");
    isBusy = false;
    download(`${say("list-file")}.csv`, lines);
  });
}
