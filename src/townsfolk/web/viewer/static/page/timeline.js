// The timeline: play, speed and scrub, over a strip of days with their conversations and events marked.

import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { latest, next } from "../run/tracks.js";
import { go, selection } from "./address.js";
import { h, memo } from "./dom.js";
import { iconButton } from "./parts.js";
import { clock, DAY, firstName, weekday, when } from "./words.js";

const HOUR = 3600;
const SPEEDS = [0, 1, 10, 60, 600, 3600];
const SLOTS = 160; // marks that would overlap are drawn as one
const SKY = { 0: "#59608f", 5: "#59608f", 6.5: "#f2b899", 8: "#f7e3ae", 17: "#f7e3ae", 19: "#eba383", 21: "#59608f" };

const [keptMarks, keptStrip] = [memo(), memo()];

/** The strip grows an hour at a time, so that it holds still during a live run. */
const end = () => Math.max(run.town.start + HOUR, Math.ceil(run.history.clock / HOUR) * HOUR);

/** @param {number} t */
const share = (t) => (t - run.town.start) / (end() - run.town.start);

/** @param {number} t */
const along = (t) => `${(100 * share(t)).toFixed(2)}%`;

function marks() {
  const { history } = run;
  const { openings, notable } = history;
  return keptMarks([history, openings.length, notable.length], () =>
    [
      ...openings.map(({ t, person, to }) => ({
        t,
        kind: "talk",
        text: `${firstName(person)} talks to ${firstName(to)}`,
      })),
      ...notable.map(({ t, text }) => ({ t, kind: "event", text })),
    ].sort((a, b) => a.t - b.t),
  );
}

/** Goes to the previous or the next mark. @param {-1 | 1} way */
export function skip(way) {
  const mark = way < 0 ? latest(marks(), playhead.t - (playhead.playing ? 30 : 1)) : next(marks(), playhead.t);
  go(selection, mark?.t ?? way * Infinity);
}

function strip() {
  const { start } = run.town;
  const slots = new Map(
    marks()
      .toReversed()
      .map((mark) => [mark.kind + Math.round(share(mark.t) * SLOTS), mark]),
  );
  const dots = [...slots].map(([key, { t, kind, text }]) => {
    const label = `${when(t)}: ${text}`;
    const props = { key, title: label, "aria-label": label, tabindex: -1, style: { left: along(t) } };
    return h(`button.mark.${kind}`, { ...props, onclick: () => go(selection, t) });
  });
  const colours = [];
  const sky = Object.entries(SKY).sort(([a], [b]) => Number(a) - Number(b));
  for (let day = 0; day <= end(); day += DAY) {
    colours.push(...sky.map(([hour, colour]) => `${colour} ${along(day + Number(hour) * HOUR)}`));
  }
  const hours = (end() - start) / HOUR;
  const step = HOUR * ([1, 2, 3, 6, 12].find((apart) => hours / apart <= 9) ?? 24 * Math.ceil(hours / 216));
  const ticks = [];
  for (let t = Math.ceil(start / step) * step; t <= end(); t += step) {
    ticks.push(h("span.tick", { style: { left: along(t) } }, t % DAY ? clock(t) : weekday(t)));
  }
  const background = `linear-gradient(90deg, ${colours})`;
  return h("div.strip", {}, h("div.sky", { style: { background } }), ticks, dots);
}

function scrubber() {
  const { recorded } = run.status;
  /** @param {InputEvent & {target: HTMLInputElement}} event */
  function oninput({ target }) {
    playhead.seek(target.valueAsNumber);
    target.valueAsNumber = playhead.t; // it cannot be dragged into the future
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way || event.altKey) return;
    event.preventDefault();
    playhead.seek(playhead.t + way * (event.shiftKey ? HOUR : 300));
  }
  const range = { type: "range", min: run.town.start, max: end(), value: Math.floor(playhead.t), oninput, onkeydown };
  return h(
    "div.scrubber",
    {},
    keptStrip([marks(), end()], strip),
    h("div.future", { style: { left: along(run.history.clock) } }),
    recorded !== null && h("div.recorded", { style: { width: along(recorded) } }, `Recorded until ${when(recorded)}`),
    h("input", { ...range, "aria-label": "Moment", "aria-valuetext": when(playhead.t) }),
  );
}

export function timeline() {
  const { ended, playing, live } = playhead;
  const [symbol, verb] = /** @type {const} */ ([
    ended ? "again" : playing ? "pause" : "play",
    ended ? "Play again" : playing ? "Pause" : "Play",
  ]);
  /** @param {Event & {target: HTMLSelectElement}} event */
  const onchange = ({ target }) => (playhead.speed = Number(target.value));
  const speeds = SPEEDS.map((speed) => h("option", { value: speed }, speed ? `${speed}×` : "Auto"));
  const present = { "aria-pressed": live && run.going, onclick: () => playhead.goLive() };
  return [
    iconButton("earlier", "Previous event", () => skip(-1)),
    iconButton(symbol, verb, () => playhead.toggle(), { class: "main" }),
    iconButton("later", "Next event", () => skip(1)),
    h("select", { "aria-label": "Speed", title: "Auto slows down for talk and walks", onchange }, speeds),
    scrubber(),
    run.status.state !== "static" && h("button.plain.present", present, run.going ? "Live" : "Latest"),
  ];
}
