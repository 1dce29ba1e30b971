// Playing a resident or a visitor: walking by click, arrow key or list, and speaking.

import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { playedAt, whereIs } from "../run/scene.js";
import { byId, h, memo } from "./dom.js";
import { stepIn } from "./inputs.js";
import { face, oneLineForm } from "./parts.js";

/** @import {Tile} from "../town/types.js" */

/** @type {Record<string, Tile>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STRIDE = 3; // tiles for each press of a key
const BLOCKED = "#T"; // walls and trees

const keptChoices = memo();
let striding = false;

/** @param {Tile} tile */
const walkable = ([x, y]) => !BLOCKED.includes(run.town.map.rows[y]?.[x] ?? "");

export const played = () => playedAt(playhead.t);

/** @param {string} person */
export async function play(person) {
  if (await stepIn("play", { person })) byId("town").focus();
}

/** @param {Tile} to */
export const walkTo = (to) => walkable(to) && stepIn("walk", { person: played(), to });

/** @param {string} name @returns {Tile} */
function tileOf(name) {
  const { x, y } = whereIs(name, playhead.live ? run.history.clock : playhead.t) ?? { x: 0, y: 0 };
  return [Math.round(x), Math.round(y)];
}

/** @param {KeyboardEvent} event */
export async function steer(event) {
  const [name, way] = [played(), WAYS[event.key]];
  if (!name || !way) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (striding) return;
  let [x, y] = tileOf(name);
  for (let step = 0; step < STRIDE && walkable([x + way[0], y + way[1]]); step++) [x, y] = [x + way[0], y + way[1]];
  striding = true;
  await walkTo([x, y]);
  striding = false;
}

/** @param {string} name A place or a person. @returns {Tile} */
function goal(name) {
  const area = run.town.map.places.find((place) => place.name === name)?.rooms[0].areas[0];
  return area ? [area[0] + (area[2] >> 1), area[1] + (area[3] >> 1)] : tileOf(name);
}

/** @param {string} person */
function walkForm(person) {
  /** @param {string} label @param {{name: string}[]} goals */
  const group = (label, goals) =>
    h(
      "optgroup",
      { label },
      goals.map(({ name }) => name !== person && h("option", { value: name }, name)),
    );
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    walkTo(goal(String(new FormData(event.target).get("goal"))));
  }
  const groups = [group("People", run.town.people), group("Places", run.town.map.places)];
  const list = h("select", { name: "goal", "aria-label": "Walk to" }, groups);
  return h("form.line", { onsubmit }, list, h("button.plain", {}, "Walk there"));
}

export function playerBar() {
  const person = played();
  if (!person) return null;
  const hint = h("span.note", {}, "Click the map or use the arrow keys to walk");
  return h(
    "section.player",
    { "aria-label": "Playing" },
    face(person),
    h("span.words", {}, h("b", {}, `You are ${person}`), hint),
    h("button.plain", { onclick: () => stepIn("leave", { person }) }, "Stop playing"),
    h(
      "div.controls",
      {},
      keptChoices([person, run.town], () => walkForm(person)),
      oneLineForm("Say something aloud", "Say", async (text) => Boolean(await stepIn("say", { person, text }))),
    ),
  );
}
