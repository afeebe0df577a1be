// Connects the controls, and draws whichever page the address names.

import { say, sayParts } from "../../shared/messages.js";
import { address, amend, go, keepLinksInside, readAddress } from "./address.js";
import { report } from "./archive.js";
import { connectCase, positionIn, showCase } from "./case.js";
import { connectDownload } from "./csv.js";
import { models } from "./data.js";
import { fill, make, ref, TITLE } from "./dom.js";
import { showGallery } from "./gallery.js";
import { positionsOf } from "./identifiers.js";
import { connectList, lastList, rememberList, showList } from "./list.js";
import { connectOverview, showOverview } from "./overview.js";
import { connectPerformance, showPerformance } from "./performance.js";
import { connectPlace, keepChoices, returnTo, takeChoices } from "./place.js";
import { connectToolbar } from "./settings.js";
import { isMoved, tryCutOff } from "./trial.js";

export const SHOW = {
  overview: { drivers: showOverview, gallery: showGallery }[report.overview],
  performance: showPerformance,
  cases: showList,
  instance: showCase,
};
/** A page that is added later can claim an address: it names itself, its tab and its own keys. */
export const router = { claim: async () => null };
const root = document.documentElement;
const pages = new Map(
  [...document.querySelectorAll("[data-page]")].map((e) => [e.dataset.page, e]),
);

let current = null;
let queue = Promise.resolve();
let waiting = 0;
/** The address that was drawn last. It and the state show on the root element, for tests. */
let drawn = null;

/**
 * Draw the page after any drawing under way. Of several requests, only the last counts.
 * A `change` that takes time to make is made first, and always.
 */
export function redraw(change) {
  root.dataset.state = "busy";
  waiting += 1;
  queue = queue.then(async () => {
    if (typeof change === "function") await change();
    waiting -= 1;
    if (waiting > 0) return;
    await drawPage().catch((error) => {
      fill(ref("problem"), say("report-failure", { error: String(error) }));
      console.error(error);
    });
    if (waiting === 0) Object.assign(root.dataset, { address: drawn, state: "ready" });
  });
}

async function drawPage() {
  const claim = await router.claim();
  let given = readAddress();
  for (const key of claim?.keys ?? []) given.delete(key);
  const isNew = location.hash !== drawn;
  if (isNew) takeChoices(given);
  if (isNew && given.has("from")) rememberList(readAddress(`#${given.get("from")}`));
  let problem = null;
  if (given.has("instance") && !report.hasCases) {
    problem = say("report-no-cases");
  } else if (given.has("instance") && (await positionIn(given)) === undefined) {
    problem = report.alone
      ? say("report-one-case")
      : say("report-no-such-id", { id: given.get("instance") });
    amend(report.alone ? "#instance" : address("cases", { search: given.get("instance") }));
    given = readAddress();
  }
  fill(ref("problem"), problem);
  const names = [...pages.keys()];
  const name = claim?.page ?? names.find((page) => given.has(page)) ?? names[0];
  const [focused, hadFocus] = [
    document.activeElement.dataset.key,
    document.activeElement !== document.body,
  ];
  const from = name === "instance" && lastList.address.replace(/^#cases&?/, "");
  keepChoices(name, { from }, claim?.keys);
  drawn = location.hash;
  if (name !== current) turnTo(name);
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.ariaCurrent = tab.dataset.tab.split(" ").includes(claim?.tab ?? name) ? "page" : null;
  }
  showTrial(name);
  await SHOW[name]?.(pages.get(name), given);
  // A link that was just rebuilt keeps the keyboard's place.
  const links = focused ? [...pages.get(name).querySelectorAll("[data-key]")] : [];
  links.find((link) => link.dataset.key === focused)?.focus();
  if (isNew) returnTo(pages.get(name));
  const active = document.activeElement;
  if (hadFocus && (active === document.body || active.disabled || !active.checkVisibility()))
    pages.get(name).querySelector("h2[tabindex]")?.focus({ preventScroll: true });
}

/** Pages with no control for the cut-off say that it was moved. */
function showTrial(name) {
  const reset = make("button", { type: "button" }, say("control-reset"));
  reset.addEventListener("click", () => {
    for (const model of models) tryCutOff(model, 1, null);
    redraw();
  });
  const isDue = models.some(isMoved) && !["performance", "instance"].includes(name);
  fill(ref("trial"), isDue && sayParts("report-trial", { reset }));
}

function turnTo(name) {
  for (const [other, page] of pages) page.hidden = other !== name;
  document.title = TITLE;
  root.dataset.prints =
    ["cases", "instance", "edit"].includes(name) || report.alone ? "page" : "all";
  ref("print").textContent =
    root.dataset.prints === "all" ? say("report-print-all") : say("report-print");
  if (current !== null) {
    scrollTo(0, 0);
    pages.get(name).querySelector("h2[tabindex]")?.focus({ preventScroll: true });
  }
  current = name;
}

function connectTools() {
  ref("print").addEventListener("click", () => print());
  const closed = [];
  addEventListener("beforeprint", () => {
    closed.push(...document.querySelectorAll("details.printed:not([open])"));
    for (const details of closed) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of closed.splice(0)) details.open = false;
  });
  ref("theme").addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const shown = root.dataset.theme === "auto" ? system : root.dataset.theme;
    root.dataset.theme = shown === "dark" ? "light" : "dark";
    redraw();
  });
  ref("lookup")?.addEventListener("keydown", async ({ key, target }) => {
    const search = target.value.trim();
    if (key !== "Enter" || !search) return;
    const found = await positionsOf(search);
    target.value = "";
    go(found.length > 1 ? address("cases", { search }) : `#instance=${encodeURIComponent(search)}`);
  });
}

root.classList.add("live");
keepLinksInside();
connectTools();
connectToolbar(redraw);
if (pages.has("overview")) connectOverview(redraw);
if (pages.has("performance")) connectPerformance(redraw);
if (pages.has("instance")) connectCase(redraw);
if (pages.has("cases")) {
  connectList(redraw);
  connectDownload();
}
connectPlace(redraw);
addEventListener("hashchange", redraw);
redraw();
