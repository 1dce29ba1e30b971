// Street lamps: where they stand, and how they look.

/** @import {Atlas} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
import { Ground } from "../atlas.js";
import { SHADOW, UNITS } from "../pen.js";

const APART = 12;
const IRON = "#45484f";
/** How far above its tile's top a lamp's glass is, in tiles. */
export const LAMP_HEIGHT = 0.35;

/** Lamps stand at intervals on the north verge of a street. @param {Atlas} atlas @param {number} x @param {number} y */
export function hasLamp(atlas, x, y) {
  if (!atlas.scenery || (x + 5 * y) % APART || atlas.ground(x, y) !== Ground.GRASS) return false;
  return [-1, 0, 1].every((dx) => atlas.ground(x + dx, y + 1) === Ground.ROAD);
}

/** @param {Pen} pen @param {Atlas} atlas @param {number} x @param {number} y */
export function paintLamp(pen, atlas, x, y) {
  if (!hasLamp(atlas, x, y)) return;
  pen.at(x + 0.5, y - LAMP_HEIGHT, 1 / UNITS, () => {
    pen.oval(SHADOW, 2, 37, 7, 3);
    pen.line(IRON, 2.6, 0, 4, 0, 35);
    pen.box(IRON, -3.5, 32, 7, 6, 2);
    pen.shape(IRON, -7, -5, 0, -11, 7, -5, 4, 7, -4, 7);
    pen.shape("#ffeeb5", -4.6, -4, 4.6, -4, 2.7, 5, -2.7, 5);
  });
}
