// One memory as it is shown, alone or as the root of a tree of those that it rests on.

import { h } from "../page/dom.js";
import { counted, when } from "../page/words.js";

/** @import {Child} from "../page/dom.js" */
/** @import {Memory, Mind, Recollection} from "../run/types.js" */

/** @type {Record<string, string>} */
const KINDS = { seed: "first memory", whisper: "inner voice" };

/** @type {Set<string>} The branches that a user has opened, by their path of ids. */
const unfolded = new Set();

/** @param {Recollection} memory @param {Child} aside */
export const memoryText = ({ t, kind, text }, aside = null) => [
  h("span.meta", {}, h("span.kind", { class: kind }, KINDS[kind] ?? kind), " ", h("time", {}, when(t)), " ", aside),
  h("span.text", {}, text),
];

/** @param {Mind} mind @param {number[]} ids */
export const memoriesById = (mind, ids) =>
  [...new Set(ids)].flatMap((id) => mind.memories.find((memory) => memory.id === id) ?? []);

/** @param {Mind} mind @param {Memory} memory @param {string} above @returns {Child} */
export function memoryTree(mind, memory, above = "") {
  const path = `${above}/${memory.id}`;
  const open = unfolded.has(path);
  const props = { "aria-expanded": open, onclick: () => unfolded.delete(path) || unfolded.add(path) };
  const branches = open && memoriesById(mind, memory.sources).map((source) => memoryTree(mind, source, path));
  return h(
    "li.memory",
    { key: memory.id },
    memoryText(memory, h("span.weight", {}, `importance ${memory.importance}`)),
    memory.sources.length > 0 &&
      h("button.unfold", props, `Rests on ${counted(memory.sources.length, "memory", "memories")}`),
    branches && h("ul.branch", {}, branches),
  );
}
