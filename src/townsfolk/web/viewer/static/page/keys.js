// The keys that work anywhere on the page, except where they would be typed.

import { playhead } from "../run/playhead.js";
import { about } from "./about.js";
import { go } from "./address.js";
import { skip } from "./timeline.js";

/** @type {Record<string, () => unknown>} */
const SHORTCUTS = {
  " ": () => playhead.toggle(),
  "[": () => skip(-1),
  "]": () => skip(1),
  "?": about,
  Escape: () => go({}),
};

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  const shortcut = SHORTCUTS[event.key];
  if (!shortcut || event.ctrlKey || event.metaKey || target.closest("input:not([type=range]), select, dialog")) return;
  if (event.key === " " && target.closest("button, summary")) return;
  event.preventDefault();
  shortcut();
}
