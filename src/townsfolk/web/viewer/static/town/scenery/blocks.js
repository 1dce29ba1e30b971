// What a drawn map has and a laid-out one lacks: hedges, counters, thick walls, and walls and floors in no place.

/** @import {Atlas} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
import { Ground } from "../atlas.js";
import { noise } from "../chance.js";
import { darker, SHADOW } from "../pen.js";
import { exteriorOf } from "./decor.js";

export const LAWN = "#acd277";
const STONE = "#a39a8c";

/** Under everything else. @param {Pen} pen @param {Atlas} atlas @param {number} x @param {number} y */
export function paintFooting(pen, atlas, x, y) {
  const ground = atlas.ground(x, y);
  if (ground === Ground.LAWN && atlas.spaceAt(x, y)?.place.private !== false) pen.box(LAWN, x, y, 1.03, 1.03);
  else if ((ground === Ground.FLOOR || ground === Ground.DOORWAY) && !atlas.spaceAt(x, y)) {
    pen.box("#dcb888", x, y, 1.03, 1.03);
  }
}

/** @param {Pen} pen @param {Atlas} atlas @param {number} x @param {number} y @param {boolean} detailed */
export function paintBlock(pen, atlas, x, y, detailed) {
  const ground = atlas.ground(x, y);
  /** @type {(dx: number, dy: number) => boolean} */
  const same = (dx, dy) => atlas.ground(x + dx, y + dy) === ground;
  /** One piece with those beside it. @type {(top: string, side: string, radius: number) => void} */
  const block = (top, side, radius) => {
    const [west, east] = [same(-1, 0) ? -radius - 0.02 : 0.08, same(1, 0) ? 1.02 : 0.92];
    const [north, south] = [same(0, -1) ? -0.4 : 0.04, same(0, 1) ? 1.02 : 0.94];
    if (!same(0, 1)) pen.box(SHADOW, x + west, y + 0.5, east - west + 0.06, 0.54, radius);
    if (!same(0, 1)) pen.box(side, x + west, y + 0.4, east - west, south - 0.4, radius);
    pen.box(top, x + 0.08, y + north, 0.84, (same(0, 1) ? 1.02 : 0.7) - north, radius);
    pen.box(top, x + west, y + 0.04, east - west, 0.66, radius);
    if (same(-1, 0) && same(0, -1) && same(-1, -1)) pen.box(top, x - 0.5, y - 0.5, 1, 1);
  };
  if (ground === Ground.FURNITURE) block("#c08f5c", "#94683f", 0.06);
  else if (ground === Ground.HEDGE) {
    block("#63a455", "#47843f", 0.25);
    if (detailed) pen.oval("#7db866", x + 0.3 + 0.4 * noise(x, y, 15), y + 0.3, 0.16, 0.1);
  } else if (ground === Ground.WALL && !atlas.builtAt(x, y)) block(STONE, darker(STONE), 0);
  else if (ground === Ground.WALL && same(-1, 0) && same(0, 1) && same(-1, 1)) {
    const plot = atlas.builtAt(x, y);
    if (plot) pen.box(exteriorOf(plot.place).trim, x - 0.65, y, 1.3, 1.3);
  }
}
