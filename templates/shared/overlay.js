// Draws an image beside a copy whose regions are coloured by their contributions.

import { say } from "./messages.js";
import { shadedNode, shadeElement, shadeLegend, shadeLimit, shadeWords } from "./shades.js";

/** So many regions each way carry their number, if they reach this share of the strongest. */
const NUMBERED_REGIONS = 5;
const NUMBERED_SHARE = 0.05;
/** An image with fewer pixels a side is drawn as sharp squares. */
const SMOOTH_SIDE = 100;

function overlayNode(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** A path per region, made of its rows of pixels, and one for the borders between regions. */
function regionPaths({ runs, width, height, numbers }) {
  const parts = new Int32Array(width * height);
  for (let run = 0, start = 0; run < runs.length; start += runs[run + 1], run += 2) {
    parts.fill(runs[run], start, start + runs[run + 1]);
  }
  const shapes = numbers.map(() => "");
  let borders = "";
  for (let y = 0; y < height; y++) {
    for (let x = 0, left = 0; x < width; x++) {
      const at = y * width + x;
      if (y > 0 && parts[at] !== parts[at - width]) borders += `M${x} ${y}h1`;
      if (x + 1 < width && parts[at] === parts[at + 1]) continue;
      if (x + 1 < width) borders += `M${x + 1} ${y}v1`;
      shapes[parts[at]] += `M${left} ${y}H${x + 1}v1H${left}z`;
      left = x + 1;
    }
  }
  return { shapes, borders };
}

function pictureNode(image, alt) {
  const { picture, width, height } = image;
  const node = Object.assign(new Image(width, height), { src: picture, alt });
  node.classList.toggle("ew-pixelated", Math.max(width, height) < SMOOTH_SIDE);
  return node;
}

/** Every region that can be named as a reason is among them. */
function regionNumbers(image, contributions) {
  const size = (part) => Math.abs(contributions[part]);
  const floor = NUMBERED_SHARE * shadeLimit({ contributions });
  const strongest = [...contributions.keys()].sort((a, b) => size(b) - size(a));
  const side = (sign) =>
    strongest
      .filter((part) => sign * contributions[part] > 0 && size(part) >= floor)
      .slice(0, NUMBERED_REGIONS);
  return [...side(1), ...side(-1)].map((part) => {
    const [x, y] = image.anchors[part];
    const label = shadedNode("span", "ew-region-number", image.numbers[part]);
    label.style.left = `${(100 * (x + 0.5)) / image.width}%`;
    label.style.top = `${(100 * (y + 0.5)) / image.height}%`;
    label.ariaHidden = "true";
    return label;
  });
}

function makeSelectable(region, isHidden, select) {
  region.setAttribute("role", "checkbox");
  region.setAttribute("aria-checked", isHidden);
  region.setAttribute("tabindex", 0);
  region.addEventListener("click", select);
  region.addEventListener("keydown", (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    select();
  });
}

/**
 * Fill `element` with an image, its overlay and the legend. `image` is Python's `image_data`.
 * `limit` puts several on one scale. `compact` is for galleries: no legend or numbers, and the
 * strongest region in full colour, since no single region moves a confident prediction by much.
 * `onSelect` gets the part of a clicked region, and the parts in `hidden` are blacked out.
 */
export function drawOverlay(element, image, shading, options = {}) {
  const { compact = false, onSelect, hidden = [] } = options;
  const { contributions } = shading;
  const limit = compact ? shadeLimit({ contributions }) : (options.limit ?? shadeLimit(shading));
  const { shapes, borders } = regionPaths(image);
  const svg = overlayNode("svg", {
    viewBox: `0 0 ${image.width} ${image.height}`,
    preserveAspectRatio: "none",
    role: onSelect ? "group" : "img",
    "aria-label": say("shade-regions"),
  });
  shapes.forEach((shape, part) => {
    const value = contributions[part];
    const region = overlayNode("path", { class: "ew-region", d: shape, "data-part": part });
    const words = say("shade-region", {
      number: image.numbers[part],
      effect: shadeWords(value, shading),
    });
    region.append(Object.assign(overlayNode("title", {}), { textContent: words }));
    region.classList.toggle("ew-hidden-region", hidden.includes(part));
    shadeElement(region, value, limit);
    if (onSelect) makeSelectable(region, hidden.includes(part), () => onSelect(part));
    svg.append(region);
  });
  svg.append(overlayNode("path", { class: "ew-region-borders", d: borders }));

  const overlay = shadedNode("div", "ew-overlay");
  overlay.dataset.test = "overlay";
  overlay.append(pictureNode(image, ""), svg);
  if (!compact) overlay.append(...regionNumbers(image, contributions));
  const pair = shadedNode("div", compact ? "ew-image-pair ew-compact" : "ew-image-pair");
  pair.style.setProperty("--ew-aspect", image.width / image.height);
  pair.append(pictureNode(image, say("shade-original")), overlay);

  // Redrawing must not cost a keyboard user their place.
  const focused = element.querySelector(".ew-region:focus")?.dataset.part;
  element.replaceChildren(pair, ...(compact ? [] : [shadeLegend(shading, limit)]));
  svg.querySelector(`[data-part="${focused}"]`)?.focus();
}
