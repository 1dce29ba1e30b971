// The map, its camera, and what floats over it.

import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { sceneAt } from "../run/scene.js";
import { TownView } from "../town/view.js";
import { go, selection } from "./address.js";
import { byId, h } from "./dom.js";
import { icon } from "./icons.js";
import { iconButton } from "./parts.js";
import { played, playerBar, steer, walkTo } from "./playing.js";
import { clock, DAY, date, firstName } from "./words.js";

/** @import {Person, Pick} from "../town/types.js" */

const canvas = /** @type {HTMLCanvasElement} */ (byId("town"));

/** @type {TownView} */
export let view;
/** @type {string | undefined} The last person to have been selected or played. */
let subject;

export function openStage() {
  canvas.addEventListener("keydown", steer); // ahead of the view's own keys
  view = new TownView(canvas, run.town.map, { onPick });
}

/** @param {Pick} pick */
function onPick(pick) {
  if ("person" in pick) go({ person: pick.person });
  else if ("object" in pick) go({ object: pick.object.join(":") });
  else if (played()) walkTo(pick.tile);
}

/** Draws the moment at the playhead. Returns the people whom the user is watching. @returns {Person[]} */
export function drawStage() {
  const chosen = played() ?? selection.person;
  if (chosen !== subject) view.follow(chosen ?? null);
  subject = chosen;
  const scene = sceneAt(playhead.t, selection.person ?? null);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  view.draw(scene);
  return scene.people.filter((person) => {
    const { x, y } = view.screenPosition(person.x, person.y);
    return x >= 0 && y >= 0 && x <= width && y <= height;
  });
}

/** @param {string} name */
export function followButton(name) {
  const on = view.following === name;
  return iconButton("follow", `Follow ${firstName(name)}`, () => view.follow(on ? null : name), { "aria-pressed": on });
}

function caption() {
  const { t, playing, live } = playhead;
  if (playing && !playhead.ended && run.history.night(t)) return "Everyone is asleep";
  if (t <= (run.status.recorded ?? -1)) return "Recorded";
  return live && run.going && "Live";
}

export function overlay() {
  const { t } = playhead;
  const hour = (t % DAY) / 3600;
  return [
    h(
      "div.clock",
      { role: "timer" },
      icon(hour >= 6 && hour < 20 ? "sun" : "moon"),
      h("b", {}, clock(t)),
      h("span", {}, date(t)),
      caption() && h("span.tag", {}, caption()),
    ),
    h(
      "div.camera",
      {},
      iconButton("plus", "Zoom in", () => view.zoomBy(1.5)),
      iconButton("minus", "Zoom out", () => view.zoomBy(1 / 1.5)),
      iconButton("fit", "Show the whole town", () => view.fit()),
    ),
    playerBar(),
  ];
}
