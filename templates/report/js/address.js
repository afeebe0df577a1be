// What the reader is looking at lives after the "#", so that links and the back button work:
// #overview, #cases&predicted=1&list=wrong, #instance=L0042.

export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A typed ID such as "100%".
  }
}

/** An address as a Map. Unlike in a query string, a "+" stays a "+". */
export function readAddress(hash = location.hash) {
  const pairs = hash.slice(1).split("&").filter(Boolean);
  return new Map(
    pairs.map((pair) => {
      const [key, ...value] = pair.split("=");
      return [key, decoded(value.join("="))];
    }),
  );
}

/** The address of a page, with those of its options that are set. */
export function address(page, options = {}) {
  const given = Object.entries(options).filter(([, value]) => (value ?? "") !== "");
  const pairs = given.map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return `#${[page, ...pairs].join("&")}`;
}

export function go(target) {
  location.hash = target;
}

/** Change the address without a step in the history, as for each letter of a search. */
export function amend(target, state = history.state) {
  try {
    history.replaceState(state, "", location.href.split("#")[0] + target);
  } catch {
    // Safari refuses when a slider asks too often. The next change catches up.
  }
}

/** In a notebook's frame, a bare "#" link would resolve against the notebook and leave. */
export function keepLinksInside() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (link && location.protocol === "about:") {
      event.preventDefault();
      go(link.getAttribute("href"));
    }
  });
}
