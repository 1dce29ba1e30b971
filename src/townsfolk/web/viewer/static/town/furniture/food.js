// The furniture of kitchens, cafes, pubs and shops.

/** @import {Pen} from "../pen.js" */
import { SHADOW } from "../pen.js";
import {
  assorted,
  BRASS,
  block,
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

const CRUST = "#e0a555";

/** Trays of fruit and vegetables. @param {Pen} pen */
export function produce(pen) {
  table(pen, WOOD, 48);
  ["#e2553f", "#f2b440", "#7bb34e"].forEach((colour, i) => {
    pen.box(DARK_WOOD, i * 15 - 22, -15, 14, 16, 1);
    row(2, 6, (x) => row(3, 4.5, (y) => pen.oval(colour, i * 15 - 15 + x, y - 7.5, 3)));
  });
}

/** @type {import("./parts.js").Catalogue} */
export const FOOD = {
  "stove, cooker, grill, hob"(pen) {
    block(pen, "#ebe5d8", 32, 16, 18);
    row(2, 14, (x) => row(2, 8, (y) => pen.oval(IRON, x, y - 12, 5, 3.2)));
    pen.box(IRON, -11, 2, 22, 8, 2);
    row(4, 6, (x) => pen.oval(IRON, x, -0.5, 1.1));
    pen.box("#c8604f", 1, -23, 12, 8, 2);
  },
  oven(pen) {
    block(pen, "#7b8087", 34, 28, 9);
    pen.box("#33262a", -13, -6, 26, 15, 3);
    pen.box("#f59b45", -10, -3, 20, 9, 2);
    row(4, 7, (x) => pen.oval(WHITE, x, -10.5, 1.6));
  },
  "fridge, refrigerator, freezer"(pen, fabric) {
    block(pen, "#e2efec", 26, 34, 8);
    pen.box(STEEL, -13, -9, 26, 1.2);
    row(2, 13, (y) => pen.box("#7d8a92", -10, y - 11, 2, 7, 1));
    pen.box(fabric, 2, -4, 6, 7, 1);
  },
  "counter, front desk, reception desk"(pen, fabric) {
    block(pen, WOOD, 50);
    row(3, 15, (x) => pen.box(fabric, x - 6, 2, 12, 8, 1));
    paper(pen, -12, -9);
    pen.oval(BRASS, 12, -9, 4, 3.4);
  },
  "till, register"(pen) {
    cupboard(pen, WOOD, 34);
    pen.box(IRON, -10, -18, 20, 14, 2);
    pen.box("#a6e0b0", -6, -24, 12, 6, 1);
    row(4, 4, (x) => row(2, 4, (y) => pen.box(WHITE, x - 1.2, y - 13, 2.4, 2.4)));
  },
  "coffee machine, machine"(pen) {
    cupboard(pen, WOOD, 38);
    pen.box("#b4453a", -14, -29, 28, 22, 3);
    pen.box(STEEL, -14, -29, 28, 6, 3);
    pen.box("#33262a", -11, -19, 22, 10, 1);
    row(2, 11, (x) => cup(pen, x, -10));
  },
  "kettle, urn, teapot"(pen) {
    cupboard(pen, WOOD, 34);
    pen.line("#7d8a92", 2.4, -8, -11, -15, -18);
    pen.oval("#93a3ad", -4, -13, 7.5, 8);
    pen.oval(IRON, -4, -21, 2.4);
    cup(pen, 10, -7);
  },
  "cake stand, cake"(pen) {
    table(pen, WOOD, 34);
    pen.oval(WHITE, 0, -6, 13, 6);
    pen.box("#f29bb2", -9, -17, 18, 12, 4);
    pen.oval("#fff3e0", 0, -17, 9, 4);
    row(3, 5, (x) => pen.oval("#d43f3f", x, -18, 1.7));
  },
  "kneading table"(pen) {
    table(pen, "#d9b686");
    pen.oval(WHITE, -6, -7, 13, 7);
    pen.oval("#f0d49e", -7, -8, 7, 5);
    pen.line(DARK_WOOD, 3.4, 10, -13, 17, -2);
  },
  "bread rack, bread": (pen) => shelves(pen, (x, y) => pen.box(CRUST, x - 5, y - 7, 10, 7, 3.4), 3),
  "wine rack, bottle": (pen) =>
    shelves(pen, (x, y, i) => pen.oval(i % 3 ? "#a03a52" : "#6ea868", x, y - 5, 3), 5, DARK_WOOD),
  "shelves, shelf, rack": (pen) =>
    shelves(
      pen,
      (x, y, i) => pen.box(i % 4 ? assorted(i) : WHITE, x - 3, y - 8 + (i % 2) * 2, 6, 8 - (i % 2) * 2, 1.5),
      5,
    ),
  "stand, vegetable stand": produce,
  "beer taps, bar counter, bar, tap"(pen) {
    block(pen, DARK_WOOD, 50);
    pen.line(BRASS, 1.5, -23, 8, 23, 8);
    row(3, 13, (x, i) => {
      pen.line(BRASS, 2.6, x, -12, x, -22);
      pen.oval(assorted(i), x, -24, 2.4, 3.6);
      pen.box("#eaa93c", x + 2, -10, 5, 7, 1);
      pen.box(WHITE, x + 2, -11, 5, 2.4, 1);
    });
  },
  "barrel, keg, cask": (pen) =>
    row(2, 22, (x) => {
      pen.oval(SHADOW, x + 2, 11, 12, 5);
      pen.box(WOOD, x - 10, -14, 20, 27, 7);
      row(2, 10, (y) => pen.box(IRON, x - 10, y + 1, 20, 2));
      pen.oval("#d6a672", x, -11, 8.5, 4);
    }),
  "crate, box, boxes, chest": (pen) =>
    row(2, 22, (x, i) =>
      pen.at(x, -3 * i, 1, () => {
        block(pen, "#cfa068", 20, 17, 10);
        pen.line(DARK_WOOD, 1.4, -8, -2, 8, 11, 8, -2, -8, 11, -8, -2);
      }),
    ),
  "tin, can, jar": (pen) =>
    row(3, 13, (x, i) => {
      pen.box(STEEL, x - 6, -4 - (i % 2) * 6, 12, 14, 3);
      pen.box(GLASS, x - 6, 2 - (i % 2) * 6, 12, 4);
      pen.oval(assorted(i), x, -3 - (i % 2) * 6, 5.5, 3);
    }),
};
