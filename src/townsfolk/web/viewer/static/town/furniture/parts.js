// The parts that furniture is made of. Every piece is drawn in units about the middle of its tile,
// facing south, and keeps within about 25 of it to either side.

/** @import {Pen} from "../pen.js" */
/** @typedef {(pen: Pen, fabric: string) => void} Piece */
/** @typedef {Record<string, Piece>} Catalogue Each key lists the names of a piece, between commas. */
import { darker, lighter, SHADOW } from "../pen.js";
import { FABRICS } from "../scenery/decor.js";

export const WOOD = "#b57d4c";
export const DARK_WOOD = "#80553a";
export const WHITE = "#fbf7ee";
export const STEEL = "#b4bec4";
export const IRON = "#4a4d55";
export const BRASS = "#ecc25c";
export const GLASS = "#aedbe8";

/** Call for each of so many evenly spaced offsets about 0. @param {number} count @param {number} step @param {(offset: number, i: number) => void} draw */
export function row(count, step, draw) {
  for (let i = 0; i < count; i++) draw((i - (count - 1) / 2) * step, i);
}

/** @param {number} i */
export const assorted = (i) => /** @type {string} */ (FABRICS[i % FABRICS.length]);

/** A solid on the floor: a front so high, under a top so deep. @param {Pen} pen @param {string} colour */
export function block(pen, colour, width = 44, height = 14, depth = 16) {
  const [left, top] = [-width / 2, 13 - height - depth];
  pen.box(SHADOW, left + 1, 4, width + 3, 12, 4);
  pen.box(darker(colour, 0.35), left - 0.8, top - 0.8, width + 1.6, height + depth + 1.6, 3);
  pen.box(colour, left, top, width, height + depth, 2.5);
  pen.box(lighter(colour, 0.3), left, top, width, depth, 2.5);
}

/** A cupboard with two doors. @param {Pen} pen @param {string} colour */
export function cupboard(pen, colour, width = 44, height = 14, depth = 16) {
  block(pen, colour, width, height, depth);
  pen.line(darker(colour), 1, 0, 14 - height, 0, 12);
  row(2, 7, (x) => pen.oval(BRASS, x, 13 - height / 2, 1.3));
}

/** @param {Pen} pen */
export function table(pen, colour = WOOD, width = 44) {
  pen.box(SHADOW, 1 - width / 2, 0, width + 2, 15, 5);
  row(2, width - 8, (x) => pen.box(DARK_WOOD, x - 2, 0, 4, 13, 1));
  pen.box(darker(colour), -width / 2, -16, width, 23, 3);
  pen.box(lighter(colour, 0.15), -width / 2, -17, width, 20, 3);
}

/** @param {Pen} pen @param {number} x @param {number} y @param {string} seat */
export function chair(pen, x, y, seat) {
  pen.box(SHADOW, x - 6, y + 4, 15, 7, 3);
  row(2, 10, (dx) => pen.box(DARK_WOOD, x + dx - 1.2, y - 12, 2.4, 21, 1));
  pen.box(WOOD, x - 6.5, y - 13, 13, 6, 2);
  pen.box(seat, x - 7, y - 4, 14, 9, 3);
}

/** Three shelves, with an item drawn at each spot. @param {Pen} pen @param {(x: number, y: number, i: number) => void} item */
export function shelves(pen, item, count = 4, colour = WOOD) {
  block(pen, colour, 44, 38, 5);
  row(3, 12, (y, shelf) => {
    pen.box(darker(colour, 0.5), -20, y - 11, 40, 10);
    row(count, 38 / count, (x, i) => item(x, y - 1, i + shelf * (count + 1)));
  });
}

/** A board on two legs. @param {Pen} pen @param {string} colour */
export function board(pen, colour) {
  pen.oval(SHADOW, 1, 12, 22, 4);
  row(2, 32, (x) => pen.line(DARK_WOOD, 3, x, 0, x, 12));
  pen.box(DARK_WOOD, -23, -25, 46, 30, 2);
  pen.box(colour, -20.5, -22.5, 41, 25, 1);
}

/** An upholstered seat for so many. @param {Pen} pen @param {string} colour @param {number} seats */
export function couch(pen, colour, seats) {
  const width = seats * 18 + 14;
  pen.box(SHADOW, 1 - width / 2, 2, width + 3, 14, 5);
  pen.box(darker(colour, 0.15), 2 - width / 2, -19, width - 4, 31, 6);
  row(seats, 18, (x) => pen.box(colour, x - 8.5, -16, 17, 12, 4));
  row(seats, 18, (x) => pen.box(lighter(colour), x - 8.5, -4, 17, 12, 3));
  row(2, width - 7, (x) => pen.box(colour, x - 3.5, -9, 7, 21, 3.5));
}

/** @param {Pen} pen @param {number} x @param {number} y */
export function cup(pen, x, y) {
  pen.oval(WHITE, x, y, 3.6, 3.2);
  pen.oval("#6b4226", x, y - 0.6, 2.2, 1.6);
}

/** @param {Pen} pen @param {number} x @param {number} y */
export function paper(pen, x, y) {
  pen.box(WHITE, x - 5, y - 6, 10, 12, 1);
  row(3, 3, (dy) => pen.box("#a9a398", x - 3, y + dy - 0.5, 6, 1));
}
