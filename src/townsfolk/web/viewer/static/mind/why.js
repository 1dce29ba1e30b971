// Why someone did or said something: the memories behind it, and the very prompts and replies.

import { selection } from "../page/address.js";
import { h } from "../page/dom.js";
import { empty, moment, section } from "../page/parts.js";
import { capital, firstName, when } from "../page/words.js";
import { thoughtsOf } from "../run/minds.js";
import { run } from "../run/run.js";
import { memoriesById, memoryTree } from "./memory.js";

/** @import {Mind, Resident, Thought} from "../run/types.js" */

/** @type {Record<string, string>} */
const OUTCOMES = { repaired: "mended", fallback: "unusable, so a default stood in", stale: "too late to be used" };

/** @param {Thought} thought @param {number} index */
function call({ t, purpose, prompt, reply, outcome }, index) {
  return h(
    "details.call",
    { open: index === 0 },
    h("summary", {}, capital(purpose.replaceAll("_", " ")), " ", h("span.note", {}, when(t))),
    h("h4", {}, "Prompt"),
    h("pre", {}, prompt),
    h("h4", {}, "Reply", OUTCOMES[outcome] && ` (${OUTCOMES[outcome]})`),
    h("pre", {}, reply ?? "None yet."),
  );
}

/** @param {Resident} person @param {number[]} ids */
function calls(person, ids) {
  if (!ids.length) return empty("Nothing. This needed no call to the model.");
  const thoughts = thoughtsOf(person);
  return thoughts ? ids.flatMap((id) => thoughts[id] ?? []).map(call) : empty("Fetching the prompts…");
}

/** @param {Resident} person @param {Mind} mind */
export function why(person, mind) {
  const seq = Number(selection.why);
  const line = run.history.lines.find((line) => line.seq === seq);
  const event = line ?? run.history.actions.of(person.name).find((action) => action.seq === seq);
  const cause = mind.why[seq];
  if (!event || !cause) return empty("Nothing is recorded about that yet.");
  const recalled = memoriesById(mind, cause.memories).map((memory) => memoryTree(mind, memory));
  const what = h("p.lead", {}, line ? `“${line.text}”` : capital(event.text));
  return [
    section(
      `Why did ${firstName(person.name)} ${line ? "say" : "do"} this?`,
      h("div.card", {}, what, h("p.meta", {}, moment(event.t), cause.reason)),
    ),
    section("Memories behind it", recalled.length ? h("ul", {}, recalled) : empty("None were recalled for this.")),
    section("What the model was asked", calls(person, cause.thoughts)),
  ];
}
