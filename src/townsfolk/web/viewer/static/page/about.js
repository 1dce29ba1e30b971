// What this town is, and the keys that work it.

import { run } from "../run/run.js";
import { h } from "./dom.js";
import { ask } from "./notices.js";

const KEYS = {
  Space: "Play or pause",
  "← →": "On the timeline, five minutes back or on; with Shift, an hour",
  "[ ]": "The previous or next conversation or event",
  Arrows: "On the map, look around, or walk if you play someone",
  "+ −": "On the map, zoom",
  Esc: "Back to the town",
  "?": "This note",
};

export function about() {
  const { model, file } = run.status;
  const paragraphs = [
    `Nobody in ${run.town.name} is real. Each is a generative agent: a program that remembers what it sees and hears, reflects, plans and talks, in words that a language model writes. They can be wrong, they make things up, and they are no stand-in for real people.`,
    "What you say or change here is logged with the run, except for interviews.",
  ];
  const facts = [model && `Model: ${model}`, file && `Saved in ${file}`].filter(Boolean).join(" · ");
  const keys = Object.entries(KEYS).map(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]);
  const body = [paragraphs.map((text) => h("p", {}, text)), h("dl.keys", {}, keys), h("p.note", {}, facts)];
  return ask("These people are computational", body, "Close");
}
