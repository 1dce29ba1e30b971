// Walls, seen from above and a little to the south: a thin top, and below it the face with its
// windows, pictures and doors.

/** @import {Atlas, Plot} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
/** @import {Rect} from "../types.js" */
import { eachTile, Ground, overlap } from "../atlas.js";
import { choose, noise } from "../chance.js";
import { darker, lighter, UNITS } from "../pen.js";
import { exteriorOf, FABRICS, interiorOf } from "./decor.js";
import { LEAF, PETALS } from "./plants.js";

export const THICKNESS = 0.3;
const INSET = (1 - THICKNESS) / 2;

/** Whether a wall tile has a window: every third between a room and the open air. @param {Atlas} atlas @param {number} x @param {number} y */
export function hasWindow(atlas, x, y) {
  if (!atlas.scenery || x % 3 || ![-1, 0, 1].every((dx) => atlas.ground(x + dx, y) === Ground.WALL)) return false;
  const sides = [atlas.ground(x, y - 1), atlas.ground(x, y + 1)];
  return !sides.includes(Ground.WALL) && sides.filter((side) => side === Ground.FLOOR).length === 1;
}

/** @param {Pen} pen @param {Atlas} atlas @param {Plot} plot @param {Rect} area @param {boolean} detailed */
export function paintWalls(pen, atlas, { bounds, place, spaces }, area, detailed) {
  const { trim, facade, fabric } = exteriorOf(place);
  const papers = new Map(spaces.map((space) => [space, interiorOf(space).paper]));
  /** @type {(x: number, y: number) => boolean} */
  const wall = (x, y) => atlas.ground(x, y) === Ground.WALL;
  /** @type {(x: number, y: number) => boolean} */
  const built = (x, y) => wall(x, y) || atlas.ground(x, y) === Ground.DOORWAY;
  /** @type {(paint: (x: number, y: number) => void) => void} */
  const eachWall = (paint) => eachTile(bounds, (x, y) => wall(x, y) && overlap([x, y, 1, 1], area) && paint(x, y));

  eachWall((x, y) => {
    for (const side of [-1, 1]) {
      const reach = built(x + side, y) ? 0.51 : THICKNESS / 2;
      if (wall(x, y + 1) && reach < 0.5) continue;
      const space = atlas.spaceAt(wall(x, y + 1) ? x + side : x, y + 1);
      const left = side < 0 ? x + 0.5 - reach : x + 0.46;
      pen.box((space && papers.get(space)) ?? facade, left, y + 0.1, reach + 0.04, 0.9);
      if (detailed) pen.box(space ? "#b08d68" : "#b3a38e", left, y + 0.88, reach + 0.04, 0.12);
    }
  });
  eachWall((x, y) => {
    const [west, east] = [built(x - 1, y) ? -0.03 : INSET, built(x + 1, y) ? 1.03 : 1 - INSET];
    pen.box(trim, x + west, y, east - west, THICKNESS);
    if (wall(x, y + 1)) pen.box(trim, x + INSET, y, THICKNESS, 1.05);
  });
  if (!detailed) return;

  const gleam = lighter(trim, 0.25);
  eachTile(bounds, (x, y) => {
    if (!built(x, y) || !overlap([x, y, 1, 1], area)) return;
    if (wall(x, y) && wall(x + 1, y)) pen.box(gleam, x + 0.42, y + 0.05, 1.05, 0.07);
    if (wall(x, y) && wall(x, y + 1)) pen.box(gleam, x + 0.42, y + 0.05, 0.07, 1.05);
    const outside = !atlas.spaceAt(x, y + 1);
    const entrance = outside || !atlas.spaceAt(x, y - 1);
    const bare =
      atlas.ground(x, y + 1) === Ground.FLOOR && wall(x - 1, y) && wall(x + 1, y) && !atlas.fixtureAt(x, y + 1);
    pen.at(x + 0.5, y, 1 / UNITS, () => {
      if (!wall(x, y)) door(pen, trim, entrance ? fabric : null, entrance && !place.private);
      else if (hasWindow(atlas, x, y)) pane(pen, fabric, outside ? choose(PETALS, noise(x, y)) : null);
      else if (bare && noise(x, y, 13) < 0.22) painting(pen, choose(FABRICS, noise(x, y)));
    });
  });
}

/** @param {Pen} pen @param {string} trim @param {string | null} mat @param {boolean} awning */
function door(pen, trim, mat, awning) {
  if (mat) pen.box(darker(mat, 0.1), -11, 17, 22, 12, 2);
  if (mat) pen.box(lighter(mat), -8, 20, 16, 6, 1);
  for (const x of [-18, 15]) pen.box(darker(trim), x, 0, 3, 32);
  pen.shape(mat ?? "#b07d4f", -15, 8, -8, 13, -8, 36, -15, 31);
  pen.oval("#ffe08a", -10, 24, 1.2);
  if (!mat || !awning) return;
  for (let i = 0; i < 7; i++) pen.box(i % 2 ? "#fff6e2" : mat, i * 8 - 28, -4, 8, 17, 3.5);
  pen.box(darker(mat), -29, -5, 58, 4, 2);
}

/** A window: curtained within, with shutters and a flower box without. @param {Pen} pen @param {string} fabric @param {string | null} petal */
function pane(pen, fabric, petal) {
  pen.box("#fffaf0", -12, 11, 24, 16, 1);
  for (const x of [-10, 1]) pen.box("#9ccfe2", x, 13, 9, 12);
  pen.line("#ffffffa0", 1.2, -8, 19, -4, 15);
  for (const x of [-17, 12]) pen.box(fabric, x, 11, 5, 16, 1);
  if (!petal) return;
  pen.box("#8a5f3e", -12, 26, 24, 5, 1);
  pen.box(LEAF, -12, 23, 24, 4, 2);
  for (const x of [-9, -3, 3, 9]) pen.oval(petal, x, 23.5, 2);
}

/** @param {Pen} pen @param {string} colour */
function painting(pen, colour) {
  pen.box("#8a5f3e", -8, 13, 16, 12, 1);
  pen.box("#fdf3dc", -6.5, 14.5, 13, 9);
  pen.shape(colour, -6.5, 23.5, -2, 17, 1, 21, 3, 19, 6.5, 23.5);
}
