// Building the page. Users' text only ever becomes a text node, never markup.

/** The report's own title. A case adds its ID, for the history and for a printed file's name. */
export const TITLE = document.title;

/** The element of the template that carries this `data-ref`. */
export const ref = (name, root = document) => root.querySelector(`[data-ref="${name}"]`);

/** All such elements: one for each model. */
export const refs = (name) => document.querySelectorAll(`[data-ref="${name}"]`);

const present = (children) => children.flat(2).filter((child) => child || child === 0);

/** A new element, such as `make("td.number", "12")` or `make("a", { href }, text)`. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (value !== null) element.setAttribute(name, value);
    }
  }
  element.append(...present(children));
  return element;
}

/** Replace an element's content, and hide the element if there is none. */
export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  element.hidden = !element.hasChildNodes();
}

/** Users' text, kept from reordering its neighbours if it runs from right to left. */
export const quoted = (text) => make("bdi", text);

/** A name that can break after an underscore, as between words. */
export const named = (text) =>
  make(
    "bdi",
    text
      .split(/(?<=_)/)
      .flatMap((word) => [word, make("wbr")])
      .slice(0, -1),
  );

const offered = new WeakMap();

/** Give a select its options, from pairs of value and label. */
export function offer(select, options, chosen) {
  // Rebuilding an open list would close it under the reader's hand.
  const key = JSON.stringify(options);
  if (offered.get(select) !== key) {
    select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
    offered.set(select, key);
  }
  select.value = chosen;
}

/** A table whose first column heads its rows. A cell is a `td`, or content for one. */
export function table(headings, rows) {
  const cell = (content) => (content?.tagName === "TD" ? content : make("td", content));
  const heading = (text) => (text?.tagName === "TH" ? text : make("th", { scope: "col" }, text));
  const row = ([first, ...rest]) => make("tr", make("th", { scope: "row" }, first), rest.map(cell));
  return make(
    "table",
    make("thead", make("tr", headings.map(heading))),
    make("tbody", rows.map(row)),
  );
}

/** A small bar, filled to a share of its length. */
export function meter(share, tone) {
  const bar = make(`span.${tone}`);
  bar.style.width = `${100 * Math.min(Math.max(share, 0), 1)}%`;
  return make("span.meter", { "aria-hidden": "true" }, bar);
}
