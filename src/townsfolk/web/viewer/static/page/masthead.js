// The top of the page: the town's name, and what the model is doing and has cost.

import { post } from "../run/api.js";
import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { about } from "./about.js";
import { h } from "./dom.js";
import { attempt } from "./inputs.js";
import { counted } from "./words.js";

const STATES = {
  static: "Replay",
  idle: "Replay",
  loading: "Getting ready",
  thinking: "Running",
  held: "Running",
  paused: "Paused",
};

async function toggle() {
  if (run.status.state === "idle") playhead.goLive();
  await attempt(() => post(run.going ? "pause" : "resume").then(() => run.sync()));
}

export function masthead() {
  const { town, status, fault, going } = run;
  const cost = status.cost ? ` · $${status.cost.toFixed(status.cost < 1 ? 3 : 2)}` : status.cost === 0 ? " · free" : "";
  const detail = fault || ((going || status.state === "paused") && status.detail.replace(/^Paused\.$/, ""));
  const verb = going ? "Pause the run" : status.state === "idle" ? "Carry on live" : "Resume the run";
  return [
    h("h1", {}, town.name),
    h("button.disclosure", { onclick: about }, "These people are computational"),
    h(
      "div.status",
      { role: "group", "aria-label": "The run", class: fault ? "lost" : status.state },
      h("b", { role: "status" }, fault ? "Offline" : STATES[status.state]),
      detail && h("span.detail", { title: detail }, detail),
      status.state === "loading" && h("progress", { "aria-label": "Getting the model ready", value: status.progress }),
    ),
    h("span.spent", { title: status.model }, counted(status.calls, "model call"), cost),
    status.control && h("button.plain", { onclick: toggle }, verb),
    !status.control && status.state !== "static" && h("span.tag", {}, "Watching only"),
  ];
}
