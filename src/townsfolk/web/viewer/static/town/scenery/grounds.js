// Grounds: the lawns, gardens, fields and squares of open-air places.

/** @import {Atlas, Plot} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
/** @import {Rect} from "../types.js" */
import { eachTile, grown } from "../atlas.js";
import { choose, noise } from "../chance.js";
import { UNITS } from "../pen.js";
import { cobbles, ROAD } from "./land.js";
import { bush, flowers, LEAF, PETALS, tree } from "./plants.js";

export const SOIL = "#9a7150";

/** @type {(pen: Pen, x: number, y: number) => void} */
const wheat = (pen) => {
  for (const x of [-11, 0, 11]) {
    pen.line(LEAF, 1.6, x - 4, 2, x, 8, x, -4);
    pen.oval("#ecc75e", x, -6, 2.6, 6);
  }
};

/** A room's name, its surface, and what is on each free tile, in units. @type {[RegExp, string | null, typeof wheat][]} */
const SURFACES = [
  [/field|allotment/i, SOIL, wheat],
  [/orchard/i, null, (pen, x, y) => void (x % 2 || y % 2 || pen.at(0, 8, 0.7, () => tree(pen, LEAF, "#e2553f")))],
  [/garden/i, "#8dbb63", (pen, x, y) => void ((x + y) % 2 || flowers(pen, choose(PETALS, noise(x >> 1, y))))],
  [
    /yard|market|square|court|plaza/i,
    ROAD,
    (pen, x, y) => pen.at(-UNITS * (x + 0.5), -UNITS * (y + 0.5), UNITS, () => cobbles(pen, x, y)),
  ],
  [/(?:)/, null, (pen, x, y) => void (noise(x, y, 12) < 0.1 && flowers(pen, "#fffaf0"))],
];

/** @param {Pen} pen @param {Atlas} atlas @param {Plot} plot @param {boolean} detailed */
export function paintGrounds(pen, atlas, { bounds, spaces, place }, detailed) {
  const [left, top, width, height] = bounds;
  pen.box("#d9cd9c", ...grown(bounds, 0.15), 0.7);
  pen.box("#acd277", ...grown(bounds, -0.1), 0.5);
  for (let x = left + 1; x < left + width - 1; x += 2) pen.box("#ffffff16", x, top + 0.1, 1, height - 0.2);
  if (spaces[0]) path(pen, place.door, spaces[0].floor);

  for (const { room, floor } of spaces) {
    const [, surface, cover] = SURFACES.find(([names]) => names.test(room.name)) ?? [];
    if (surface) pen.box(surface, ...grown(floor, -0.6), 0.5);
    if (!detailed || !cover) continue;
    eachTile(grown(floor, -1), (x, y) => {
      if (!atlas.fixtureAt(x, y)) pen.at(x + 0.5, y + 0.5, 1 / UNITS, () => cover(pen, x, y));
    });
  }
  if (!detailed) return;
  // Bushes mark the edge, with gaps, since people may walk in anywhere.
  eachTile(bounds, (x, y) => {
    const edge = x === left || y === top || x === left + width - 1 || y === top + height - 1;
    if (!edge || (x + y) % 2 || Math.hypot(x - place.door[0], y - place.door[1]) < 2) return;
    pen.at(x + 0.5, y + 0.5, 1 / UNITS, () => bush(pen, choose([null, null, ...PETALS], noise(x, y))));
  });
}

/** A path from the gate to a round with a rose bush. @param {Pen} pen @param {[number, number]} gate @param {Rect} floor */
function path(pen, gate, [left, top, width, height]) {
  const [x, y] = [(left + width / 2 + gate[0] + 0.5) / 2, (top + height / 2) * 0.75 + (gate[1] + 0.5) * 0.25];
  pen.line(ROAD, 1.1, gate[0] + 0.5, gate[1] + 0.5, x, y);
  pen.oval(ROAD, x, y, 1.6, 1.25);
  pen.oval("#8dbb63", x, y, 0.85, 0.65);
  pen.at(x, y, 1.3 / UNITS, () => bush(pen, "#f29bb2"));
}
