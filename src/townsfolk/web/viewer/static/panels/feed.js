// The talk of the town up to the playhead, and the events between: the newest at the bottom, as in a chat.

import { go, selection } from "../page/address.js";
import { h } from "../page/dom.js";
import { empty, face, moment, section, whyButton } from "../page/parts.js";
import { clock, firstName } from "../page/words.js";
import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { Tracks, upTo } from "../run/tracks.js";

/** @import {Speech} from "../run/history.js" */
/** @import {Notable} from "../run/types.js" */

const [LINES, EVENTS] = [40, 12];

/** @param {Speech} line */
export function spoken(line) {
  const speaker = h("b", {}, h("bdi", {}, firstName(line.person)));
  const words = h("p", {}, speaker, " ", h("bdi", {}, line.text), " ", whyButton(line));
  return h("li.spoken", { key: line.seq, class: playhead.t < line.end && "now" }, face(line.person), words);
}

/** One that is still going on sorts below all else. @param {Speech[]} lines */
function conversation(lines) {
  const [{ t, person, to, place, conversation }] = lines;
  const last = lines[lines.length - 1];
  const title = [`${firstName(person)} and ${firstName(to)}`, place].filter(Boolean).join(" · ");
  const top = h("p.meta", {}, moment(t, clock(t)), title);
  const markup = h("li", { key: `talk ${conversation}` }, top, h("ol", {}, lines.map(spoken)));
  return { t: playhead.t < last.end ? playhead.t + 1 : last.t, markup };
}

/** @param {Notable} event */
function happening({ t, person, kind, text }) {
  const onclick = () => go({ person, tab: kind === "reflection" ? "reflections" : "" });
  const words = run.residents.has(person) ? h("button", { onclick }, text) : text;
  return { t, markup: h("li.happening", { key: `${t} ${person} ${text}` }, moment(t, clock(t)), words) };
}

export function feed() {
  /** @type {Tracks<Speech>} */
  const talks = new Tracks();
  for (const line of upTo(run.history.lines, playhead.t, LINES)) talks.add(String(line.conversation), line);
  // Insights come several at a time, and one stands for the rest.
  const events = new Map(
    upTo(run.history.notable, playhead.t, EVENTS).map((event) => [`${event.t} ${event.person} ${event.kind}`, event]),
  );
  const items = [...[...talks.lists.values()].map(conversation), ...[...events.values()].map(happening)];
  const list = h(
    "ol.feed",
    {},
    items.sort((a, b) => a.t - b.t).map((item) => item.markup),
  );
  const first = talks.lists.size === 0 && run.history.lines[0];
  const onward = first && h("button.more", { onclick: () => go(selection, first.t) }, "Skip to the first conversation");
  return section("Talk", h("div.scroll.upward", {}, onward, items.length ? list : empty("Nobody has spoken yet.")));
}
