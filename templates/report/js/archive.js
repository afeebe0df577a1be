// Reads the report's data, which explainwidgets/_report/packing/archive.py and texts.py write.
// A block is decoded on first use, so that a large report opens as fast as a small one.

import { useMessages } from "../../shared/messages.js";
import { dressed, fixed } from "./formats.js";

const TYPES = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  float32: Float32Array,
  float64: Float64Array,
};
export const LISTED = 255;

/** What is known at once: the settings, the models and where everything else is. */
export const report = JSON.parse(document.getElementById("report").textContent);
useMessages(report.catalogue);

/** A function that is computed once for each list of plain arguments. */
export function remembered(compute) {
  const results = new Map();
  return (...given) => {
    const key = given.join();
    if (!results.has(key)) results.set(key, compute(...given));
    return results.get(key);
  };
}

function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

const block = remembered(async (number, type) => {
  const packed = new Response(fromBase64(document.getElementById(`block-${number}`).textContent));
  const content = new Response(packed.body.pipeThrough(new DecompressionStream("deflate")));
  if (type === "json") return content.json();
  const planes = new Uint8Array(await content.arrayBuffer());
  const width = TYPES[type].BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(planes.length);
  for (let plane = 0, from = 0; plane < width; plane++) {
    for (let to = plane; to < bytes.length; to += width) bytes[to] = planes[from++];
  }
  return new TYPES[type](bytes.buffer);
});

export const has = (name) => Object.hasOwn(report.entries, name);

/** The elements of an array from `start` up to `end`. */
export async function slice(name, start, end) {
  const { type, blocks } = report.entries[name];
  const first = Math.floor(start / report.block);
  const needed = blocks.slice(first, Math.ceil(end / report.block));
  const pieces = await Promise.all(needed.map((number) => block(number, type)));
  const joined = new TYPES[type](end - start);
  pieces.forEach((piece, at) => {
    const offset = (first + at) * report.block - start;
    joined.set(piece.subarray(Math.max(-offset, 0), end - start - offset), Math.max(offset, 0));
  });
  return joined;
}

/** A whole array, or a JSON value. */
export const whole = remembered((name) => {
  const { type, length, blocks } = report.entries[name];
  return type === "json" ? block(blocks[0], type) : slice(name, 0, length);
});

/** The texts from `start` up to `end`. Numbers among them take the `styles` in turn. */
export async function textsAt(name, start, end, styles = [{}]) {
  const [digits, forms, list] = await Promise.all([
    slice(`${name}/digits`, start, end),
    slice(`${name}/forms`, start, end),
    whole(`${name}/list`),
  ]);
  return Array.from(forms, (form, at) => {
    if (form === LISTED) return list[digits[at]];
    const decimals = form >> 1;
    const number = ((form & 1 ? -1 : 1) * digits[at]) / 10 ** decimals;
    return dressed(fixed(number, decimals), styles[at % styles.length]);
  });
}
