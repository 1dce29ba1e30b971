// The furniture of offices, schools, clinics, workshops and halls.

import { SHADOW } from "../pen.js";
import {
  assorted,
  BRASS,
  block,
  board,
  chair,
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
export const WORK = {
  "computer, laptop, television, tv"(pen) {
    table(pen, WOOD, 38);
    pen.box(IRON, -12, -28, 24, 18, 2);
    pen.box(GLASS, -10, -26, 20, 13, 1);
    pen.box(WHITE, -10, -6, 20, 6, 1);
  },
  "printer, photocopier"(pen) {
    block(pen, "#cfd2d0", 32, 20, 15);
    pen.box(IRON, -11, -3, 22, 4, 1);
    paper(pen, -3, -17);
    pen.oval("#62b868", 11, -11, 1.8);
  },
  "filing cabinet, map chest"(pen) {
    block(pen, "#8e9c98", 30, 30, 8);
    row(3, 9.5, (y) => pen.box("#aab6b1", -12, y - 6, 24, 8, 1));
    row(3, 9.5, (y) => pen.box(IRON, -4, y - 3, 8, 1.8, 1));
  },
  "noticeboard, board"(pen) {
    board(pen, "#d6ab72");
    row(3, 13, (x, i) => paper(pen, x, -12 + (i % 2) * 5));
    row(3, 13, (x, i) => pen.oval(assorted(i), x, -17 + (i % 2) * 5, 1.5));
  },
  blackboard(pen) {
    board(pen, "#365547");
    pen.line(WHITE, 1, -16, -4, -10, -17, -4, -4, -16, -4);
    row(3, 5, (y) => pen.line(WHITE, 1, 2, y - 11, 14 - y / 2, y - 11));
  },
  "whiteboard, easel"(pen, fabric) {
    board(pen, WHITE);
    pen.line(fabric, 1.8, -15, -3, -6, -12, 2, -7, 15, -18);
  },
  dartboard(pen) {
    board(pen, "#5a4032");
    [IRON, WHITE, "#4e9150", WHITE, "#d43f3f"].forEach((colour, i) => {
      pen.oval(colour, 0, -10, 11.5 - i * 2.3);
    });
  },
  "newspaper rack": (pen) => shelves(pen, (x, y) => pen.at(x, y - 5, 0.85, () => paper(pen, 0, 0)), 3),
  "reading table, desks"(pen, fabric) {
    row(2, 24, (x) => chair(pen, x, -16, fabric));
    table(pen, WOOD, 50);
    row(4, 10.5, (x) => paper(pen, x, -7));
  },
  "art table"(pen) {
    table(pen);
    paper(pen, -13, -7);
    row(3, 7, (x, i) => row(2, 7, (y, j) => pen.oval(assorted(i + 3 * j), x + 8, y - 7, 2.8)));
  },
  "examination couch"(pen) {
    table(pen, "#6fb0b0", 50);
    pen.box(WHITE, -22, -14, 12, 14, 4);
    pen.box("#e4f1ee", -8, -12, 31, 10);
  },
  "medicine cabinet"(pen) {
    cupboard(pen, WHITE, 30, 32, 7);
    pen.box("#4fa06a", -2, -17, 4, 11);
    pen.box("#4fa06a", -5.5, -13.5, 11, 4);
  },
  workbench(pen) {
    table(pen, "#c69a62", 50);
    pen.line(DARK_WOOD, 2.4, -17, -2, -9, -11);
    pen.line(IRON, 4, -12, -14, -6, -9);
    pen.box(IRON, 10, -20, 11, 10, 2);
  },
  "tool rack, tool"(pen) {
    board(pen, "#cdb088");
    row(4, 9, (x, i) => pen.line(assorted(i), 2.6, x, -12, x, -2));
    row(4, 9, (x, i) => pen.box(IRON, x - 1.5 - (i % 2) * 2, -19, 3 + (i % 2) * 4, 7, 1));
  },
  "lathe, saw"(pen) {
    block(pen, "#5f8c7a", 46);
    pen.line("#e2bd86", 6, -14, -12, 14, -12);
    row(2, 34, (x) => pen.box(IRON, x - 4, -22, 8, 17, 2));
    pen.oval(STEEL, 0, -16, 6);
  },
  "timber, log, plank, wood": (pen) =>
    row(4, 7, (y, i) => {
      pen.box(i % 2 ? WOOD : "#c9975e", -23 + (i % 2) * 3, y - 4, 42, 7.5, 3.5);
      pen.oval("#efd3a0", 17 + (i % 2) * 3, y - 0.3, 3, 3.6);
    }),
  "piano, organ"(pen) {
    block(pen, "#4d3630", 46, 28, 7);
    pen.box(WHITE, -21, -3, 42, 8);
    row(9, 4.4, (x, i) => i % 4 === 2 || pen.box("#2a2020", x - 1.2, -3, 2.4, 5));
    paper(pen, 0, -13);
  },
  stage(pen) {
    block(pen, WOOD, 52, 7, 26);
    pen.box("#7e2f36", -26, -32, 52, 16);
    row(2, 52, (x) => pen.shape("#b8424a", x, -33, x / 6, -33, x * 0.75, -12, x * 0.8, 0, x, 0));
    pen.box(BRASS, -27, -35, 54, 3, 1);
  },
  "altar, candle"(pen, fabric) {
    block(pen, WHITE, 44);
    pen.box(fabric, -6, -17, 12, 28);
    row(4, 11, (x) => pen.line("#e8cf94", 3, x, -9, x, -18));
    row(4, 11, (x) => pen.oval("#f7a23c", x, -22, 1.8, 3));
  },
  lectern(pen) {
    block(pen, WOOD, 22, 22, 13);
    row(2, 10, (x) => paper(pen, x, -16));
  },
  treadmill(pen) {
    block(pen, "#8a9097", 26, 3, 32);
    pen.box(IRON, -9, -18, 18, 27, 2);
    pen.line(STEEL, 2.4, -12, -8, -12, -26, 12, -26, 12, -8);
    pen.box(GLASS, -6, -30, 12, 7, 2);
  },
  weight: (pen) =>
    row(2, 16, (y) => {
      pen.oval(SHADOW, 1, y + 4, 18, 3);
      pen.line(STEEL, 2.4, -19, y - 2, 19, y - 2);
      row(2, 26, (x) => pen.box(IRON, x - 3, y - 9, 6, 14, 2));
    }),
  "mat, rug": (pen) => row(2, 22, (x, i) => pen.box(assorted(i * 3 + 1), x - 9, -20, 18, 34, 3)),
};
