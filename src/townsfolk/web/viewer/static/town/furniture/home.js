// The furniture of living rooms, bedrooms and bathrooms.

import { darker, lighter, SHADOW } from "../pen.js";
import { bush } from "../scenery/plants.js";
import {
  assorted,
  BRASS,
  block,
  chair,
  couch,
  cup,
  cupboard,
  DARK_WOOD,
  GLASS,
  IRON,
  paper,
  row,
  STEEL,
  shelves,
  table,
  WHITE,
  WOOD,
} from "./parts.js";

/** @type {import("./parts.js").Catalogue} */
export const HOME = {
  "bed, cot, bunk"(pen, fabric) {
    pen.box(SHADOW, -14, -18, 34, 37, 4);
    pen.box(DARK_WOOD, -17, -32, 34, 48, 4);
    pen.box("#ece4d4", -15, -25, 30, 37, 3);
    pen.box("#ffffff", -11, -23, 22, 11, 4);
    pen.box(fabric, -16, -9, 32, 22, 3);
    pen.box(lighter(fabric, 0.6), -16, -9, 32, 5, 2);
    row(3, 10, (x) => row(2, 7, (y) => pen.oval(lighter(fabric, 0.4), x, y + 4, 1.5)));
  },
  "wardrobe, closet, cupboard, cabinet, dresser": (pen) => cupboard(pen, WOOD, 32, 34, 7),
  desk(pen, fabric) {
    table(pen, WOOD, 40);
    paper(pen, -5, -7);
    pen.line(IRON, 1.6, 12, -8, 12, -18);
    pen.shape(fabric, 5, -16, 9, -25, 15, -25, 19, -16);
    pen.oval(darker(fabric), -3, 10, 7, 5);
  },
  table(pen, fabric) {
    row(2, 20, (x) => chair(pen, x, -16, fabric));
    table(pen);
    pen.box("#fbf1dc", -22, -12, 44, 10);
    row(2, 26, (x) => cup(pen, x, -7));
    pen.box(GLASS, -2, -12, 4, 7, 2);
    pen.oval(fabric, 0, -14, 3.5);
  },
  "sofa, couch, seat, booth, settee": (pen, fabric) => couch(pen, fabric, 2),
  armchair: (pen, fabric) => couch(pen, fabric, 1),
  "chair, stool": (pen, fabric) => chair(pen, 0, 2, fabric),
  chairs: (pen, fabric) => row(3, 17, (x) => chair(pen, x, 2, fabric)),
  "bookshelf, bookshelves, bookcase, book, records": (pen) =>
    shelves(pen, (x, y, i) => pen.box(assorted(i), x - 2, y - 9 + (i % 3), 4, 9 - (i % 3)), 8),
  radio(pen) {
    table(pen, WOOD, 28);
    pen.line(IRON, 1, 6, -20, 12, -30);
    pen.box("#a8483a", -11, -21, 22, 15, 4);
    pen.oval("#f1dfb4", -4, -13.5, 4.6);
    row(2, 6, (y) => pen.oval(BRASS, 6, y - 13.5, 1.8));
  },
  "fireplace, hearth, fire, forge, kiln"(pen) {
    block(pen, "#b9705a", 44, 30, 7);
    pen.box(DARK_WOOD, -24, -19, 48, 4, 1);
    pen.box("#33262a", -13, -10, 26, 23, 6);
    pen.shape("#f0803c", -9, 11, -7, -1, -3, 3, 0, -7, 4, 2, 7, -2, 9, 11);
    pen.shape("#ffd95e", -4, 11, 0, 1, 4, 11);
  },
  "toilet, lavatory"(pen) {
    pen.oval(SHADOW, 2, 9, 11, 6);
    pen.box(STEEL, -10, -20, 20, 14, 3);
    pen.box(WHITE, -9, -20, 18, 12, 3);
    pen.oval(STEEL, 0, 2, 9.5, 11);
    pen.oval(WHITE, 0, 0, 9, 10);
    pen.oval(GLASS, 0, 0.5, 5, 6);
  },
  "shower, bath, bathtub"(pen, fabric) {
    block(pen, WHITE, 34, 4, 28);
    pen.box(GLASS, -14, -16, 28, 22, 4);
    pen.line("#7d8a92", 2, -5, -16, -5, -28);
    pen.oval("#7d8a92", -5, -25, 5, 2.5);
    row(3, 3, (x) => pen.line("#ffffff", 1, x - 5, -19, x * 2 - 5, -5));
    row(3, 4, (x, i) => pen.box(lighter(fabric, i % 2 ? 0.7 : 0.2), x + 10, -28, 4, 36, 2));
  },
  "sink, basin"(pen) {
    cupboard(pen, "#dfe3dc", 30);
    pen.oval(STEEL, 0, -8, 10, 5.5);
    pen.oval(GLASS, 0, -7.5, 8, 4);
    pen.line("#7d8a92", 2.2, 0, -11, 0, -20, 4, -20);
  },
  "plant, fern"(pen) {
    pen.oval(SHADOW, 2, 11, 9, 4);
    pen.shape("#c4704a", -8, -1, 8, -1, 5, 12, -5, 12);
    pen.at(0, -7, 0.9, () => bush(pen, null));
  },
};
