// Draws highlighted texts and image overlays in a panel's slots, live or in an exported notebook.

import { drawText } from "../shared/highlight.js";
import { useMessages } from "../shared/messages.js";
import { drawOverlay } from "../shared/overlay.js";

/** `onSelect` gets the part that is clicked in an image whose regions can be hidden. */
export function drawPictures(root, pictures, catalogue, onSelect) {
  useMessages(catalogue);
  for (const slot of root.querySelectorAll("[data-picture]")) {
    const { source, shading, options } = pictures[slot.dataset.picture];
    const draw = Array.isArray(source) ? drawText : drawOverlay;
    draw(slot, source, shading, options.hidden ? { ...options, onSelect } : options);
  }
}
