// Furnishing: which drawing an object's name calls for, and where it goes.

/** @import {Atlas} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
/** @import {Piece} from "./parts.js" */
import { eachTile, Ground } from "../atlas.js";
import { choose, dice, noise } from "../chance.js";
import { lighter, UNITS } from "../pen.js";
import { FABRICS, interiorOf } from "../scenery/decor.js";
import { FOOD } from "./food.js";
import { HOME } from "./home.js";
import { OUTDOORS } from "./outdoors.js";
import { BRASS, cupboard, WOOD } from "./parts.js";
import { WORK } from "./work.js";

const PIECES = new Map(
  Object.entries({ ...HOME, ...FOOD, ...WORK, ...OUTDOORS }).flatMap(([names, piece]) =>
    names.split(", ").map((name) => /** @type {const} */ ([name, piece])),
  ),
);

/** The piece for a whole name, or else for the last of its words that has one. @param {string} name @returns {Piece} */
export function pieceFor(name) {
  const words = name.toLowerCase().split(/[\s-]+/);
  for (const key of [words.slice(-2).join(" "), ...words.reverse()]) {
    const piece = PIECES.get(key) ?? PIECES.get(key.replace(/s$/, ""));
    if (piece) return piece;
  }
  return (pen) => curio(pen, choose(FABRICS, dice(name)()));
}

/** Anything unknown: a casket on a sideboard. @param {Pen} pen @param {string} colour */
function curio(pen, colour) {
  cupboard(pen, WOOD, 34);
  pen.box(colour, -10, -22, 20, 16, 3);
  pen.box(lighter(colour), -10, -22, 20, 6, 3);
  pen.oval(BRASS, 0, -15, 2);
}

/** Draw the object on a tile, or now and then a pot plant in a bare corner. @param {Pen} pen @param {Atlas} atlas @param {number} x @param {number} y */
export function furnish(pen, atlas, x, y) {
  const space = atlas.spaceAt(x, y);
  if (!space) return;
  const thing = atlas.fixtureAt(x, y)?.thing;
  /** @type {(dx: number, dy: number) => boolean} */
  const wall = (dx, dy) => atlas.ground(x + dx, y + dy) === Ground.WALL;
  const corner = (wall(-1, 0) || wall(1, 0)) && (wall(0, -1) || wall(0, 1));
  if (!thing && !(corner && atlas.ground(x, y) === Ground.FLOOR && noise(x, y, 14) < 0.7)) return;

  let crowded = false;
  eachTile([x - 1, y - 1, 3, 3], (i, j) => {
    if ((i !== x || j !== y) && atlas.fixtureAt(i, j)) crowded = true;
  });
  if (crowded && !thing) return;
  const piece = pieceFor(thing?.name ?? "plant");
  pen.at(x + 0.5, y + 0.5, (crowded ? 0.8 : 1.08) / UNITS, () => piece(pen, interiorOf(space).fabric));
}
