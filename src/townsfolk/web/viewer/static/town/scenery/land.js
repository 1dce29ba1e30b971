// The land: grass, the roads across it, and the river that runs by beyond the map.

/** @import {Atlas} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
/** @import {Rect} from "../types.js" */
import { eachTile, Ground, grown } from "../atlas.js";
import { choose, noise } from "../chance.js";

export const GRASS = "#9cc46c";
export const WOODS = "#86b262";
export const ROAD = "#e6d3a8";
export const WATER = "#6fb7cf";
export const SHALLOWS = "#9bd3dc";
export const BANK = "#d5c796";
const PATCH = 4;

/** The middle of the river, which keeps west of the map. @param {number} y */
export const riverAt = (y) => -5.6 + 1.7 * Math.sin(y / 7) + 0.9 * Math.sin(y / 3.1 + 1);

/** @param {Pen} pen @param {Atlas} atlas @param {Rect} area @param {boolean} detailed */
export function paintLand(pen, atlas, area, detailed) {
  pen.box(GRASS, ...area);
  const [left, top, width, height] = grown(area, PATCH);
  eachTile([left / PATCH, top / PATCH, width / PATCH, height / PATCH], (i, j) => {
    const [x, y] = [(i + noise(i, j, 1)) * PATCH, (j + noise(i, j, 2)) * PATCH];
    const size = 1.4 + 1.8 * noise(i, j, 3);
    pen.oval(choose(["#b9d67c40", "#7db05e30", "#aad07438"], noise(i, j)), x, y, size * 1.2, size * 0.8);
  });
  if (left < 0) paintRiver(pen, top, top + height);

  /** @type {[number, number][]} */
  const roads = [];
  eachTile(area, (x, y) => atlas.ground(x, y) === Ground.ROAD && roads.push([x, y]));
  if (detailed) for (const [x, y] of roads) pen.box("#c3bb80", x - 0.2, y - 0.2, 1.4, 1.4, 0.35);
  for (const [x, y] of roads) pen.box(ROAD, x - 0.1, y - 0.1, 1.2, 1.2, detailed ? 0.2 : 0);
  if (detailed) for (const [x, y] of roads) cobbles(pen, x, y);
}

/** A few worn stones on a tile. @param {Pen} pen @param {number} x @param {number} y */
export function cobbles(pen, x, y) {
  for (let i = 0; i < 6; i++) {
    if (noise(x, y, 20 + i) > 0.42) continue;
    const row = i >> 1;
    const colour = choose(["#d9c394", "#dfca9d", "#efe0bb"], noise(x, y, 30 + i));
    pen.box(colour, x + (i % 2) * 0.44 + (row % 2) * 0.16, y + 0.04 + row / 3, 0.38, 0.26, 0.1);
  }
}

/** @param {Pen} pen @param {number} top @param {number} bottom */
function paintRiver(pen, top, bottom) {
  const course = [];
  for (let y = Math.floor(top); y < bottom; y += 0.5) course.push(riverAt(y), y);
  pen.line(BANK, 4.6, ...course);
  pen.line(SHALLOWS, 3.9, ...course);
  pen.line(WATER, 2.9, ...course);
  for (let y = Math.floor(top); y < bottom; y++) {
    const x = riverAt(y) + 2 * noise(0, y) - 1.2;
    pen.line("#ffffff70", 0.07, x, y, x + 0.2, y + 0.07, x + 0.45, y);
  }
}
