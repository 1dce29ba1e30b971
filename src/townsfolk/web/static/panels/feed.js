// The talk of the town up to the playhead, and the events between: the newest at the bottom, as in a chat.

import { h } from "../page/dom.js";
import { empty, face, moment, section, whyButton } from "../page/parts.js";
import { skip } from "../page/timeline.js";
import { clock, firstName } from "../page/words.js";
import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { Tracks, upTo } from "../run/tracks.js";

/** @import {Speech} from "../run/history.js" */
/** @import {Notable} from "../run/types.js" */

const [LINES, EVENTS] = [40, 6];

/** @param {Speech} line */
export function spoken(line) {
  const words = h("p", {}, h("b", {}, firstName(line.person)), " ", line.text, " ", whyButton(line));
  return h("li.spoken", { key: line.seq, class: playhead.t < line.end && "now" }, face(line.person), words);
}

/** @param {Speech[]} lines */
function conversation(lines) {
  const [{ t, person, to, place, conversation }] = lines;
  const title = [`${firstName(person)} and ${firstName(to)}`, place].filter(Boolean).join(" · ");
  const top = h("p.meta", {}, moment(t, clock(t)), title);
  return { t, markup: h("li", { key: `talk ${conversation}` }, top, h("ol", {}, lines.map(spoken))) };
}

/** @param {Notable} event */
function happening({ t, person, text }) {
  return { t, markup: h("li.happening", { key: `${t} ${person} ${text}` }, moment(t, clock(t)), h("span", {}, text)) };
}

export function feed() {
  /** @type {Tracks<Speech>} */
  const talks = new Tracks();
  for (const line of upTo(run.history.lines, playhead.t, LINES)) talks.add(String(line.conversation), line);
  const events = upTo(run.history.notable, playhead.t, EVENTS).map(happening);
  const items = [...[...talks.lists.values()].map(conversation), ...events].sort((a, b) => a.t - b.t);
  const onward = run.history.lines.length > 0 && h("button.more", { onclick: () => skip(1) }, "Skip ahead");
  const list = h(
    "ol.feed",
    {},
    items.map((item) => item.markup),
  );
  const silence = h("div.silence", {}, empty("Nobody has spoken yet. Click someone to read their mind."), onward);
  return section("Talk", h("div.scroll.upward", {}, items.length ? list : silence));
}
