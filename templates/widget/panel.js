// Draws a panel: HTML that Python has escaped, with charts that outlive each redraw.

window.explainwidgetsLibrary ??= Promise.withResolvers();
const library = window.explainwidgetsLibrary.promise;

/** Take the theme from the colour of the controls' text, which every front end sets. */
function followTheme(root) {
  const apply = () => {
    const [red, green, blue] = getComputedStyle(root.parentNode).color.match(/[\d.]+/g) ?? [];
    root.dataset.theme = Number(red) + Number(green) + Number(blue) > 400 ? "dark" : "light";
  };
  const observers = [new MutationObserver(apply), new ResizeObserver(apply)];
  for (const element of [document.documentElement, document.body]) {
    observers[0].observe(element, { attributes: true });
  }
  observers[1].observe(root);
  return () => observers.map((observer) => observer.disconnect());
}

/** Embed a spec, and give a way to fill it in which what is not given has its default. */
async function embed(element, spec, onClick) {
  const { embedChart } = await library;
  const chart = await embedChart(element, spec, { onClick });
  const settable = (spec.params ?? []).filter((param) => "value" in param);
  const fill = ({ data, params }) => {
    const values = settable.map(({ name, value }) => [name, params[name] ?? value]);
    return chart.update({ data, params: Object.fromEntries(values) });
  };
  return { fill, destroy: chart.destroy };
}

/** Make an element's content that of another. What is unchanged keeps its focus and its layout. */
function patch(element, wanted) {
  const olds = [...element.childNodes];
  for (const next of [...wanted.childNodes]) {
    const old = olds.shift();
    if (old?.open && next.nodeName === "DETAILS") next.open = true; // The reader opened it.
    if (!old) element.append(next);
    else if (next.dataset?.key && next.dataset.key === old.dataset?.key) continue;
    else if (old.cloneNode().isEqualNode(next.cloneNode())) patch(old, next);
    else old.replaceWith(next);
  }
  for (const old of olds) old.remove();
}

/** A panel's HTML, in which each chart's slot has a key that also tells its kind of chart. */
function parse({ html, charts }) {
  const parsed = Object.assign(document.createElement("div"), { innerHTML: html });
  for (const slot of parsed.querySelectorAll("[data-chart]")) {
    slot.dataset.key = `${slot.dataset.chart} ${charts[slot.dataset.chart].spec}`;
  }
  return parsed;
}

function download({ name }, [bytes]) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "text/html" }));
  const link = Object.assign(document.createElement("a"), { href, download: name });
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function render({ model: view, el }) {
  const model = await view.widget_manager.get_model(view.get("panel_id"));
  const root = Object.assign(document.createElement("div"), { className: "ew ew-panel" });
  root.lang = view.get("catalogue").locale;
  el.classList.add("ew-host");
  el.append(root);
  const send = (action, value) => model.send({ action, value });
  const charts = new Map();
  let timer;

  function chartFor(slot, name) {
    const { key } = slot.dataset;
    const action = slot.closest("[data-chart-action]")?.dataset.chartAction;
    if (!charts.has(key)) {
      const onClick = action && ((row) => send(action, row));
      charts.set(key, { element: slot, ready: embed(slot, model.get("specs")[name], onClick) });
    } else if (charts.get(key).element !== slot) {
      slot.replaceWith(charts.get(key).element);
    }
    return charts.get(key).ready;
  }

  async function draw() {
    const content = model.get("content");
    root.ariaBusy = "true";
    patch(root, parse(content));
    const drawing = [...root.querySelectorAll("[data-chart]")].map(async (slot) => {
      const chart = content.charts[slot.dataset.chart];
      await (await chartFor(slot, chart.spec)).fill(chart);
    });
    const { drawPictures } = await library;
    if (content !== model.get("content")) return;
    drawPictures(root, content.pictures, view.get("catalogue"), (part) => send("region", part));
    await Promise.all(drawing);
    if (content === model.get("content")) root.ariaBusy = "false";
  }

  function wake() {
    clearTimeout(timer);
    const { ticket, milliseconds } = model.get("wake") ?? {};
    if (ticket) timer = setTimeout(() => send("step", ticket), milliseconds);
  }

  let wantsDownload = false;
  root.addEventListener("click", (event) => {
    const word = event.target.closest(".ew-picking .ew-word");
    if (word) send("region", Number(word.dataset.part));
    const target = event.target.closest("[data-action]");
    if (!target || event.detail > 1) return; // A double click asks once.
    wantsDownload = target.dataset.action === "download";
    send(target.dataset.action, target.dataset.value ?? null);
  });
  function receive(message, buffers) {
    if (wantsDownload) download(message, buffers); // Only the view that asked for it.
    wantsDownload = false;
  }

  const listeners = { "msg:custom": receive, "change:content": draw, "change:wake": wake };
  model.on(listeners);
  const stopFollowing = followTheme(root);
  draw();
  wake();

  return () => {
    model.off(listeners);
    clearTimeout(timer);
    stopFollowing();
    for (const { ready } of charts.values()) ready.then((chart) => chart.destroy());
  };
}

export default { render };
