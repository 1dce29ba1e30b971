// What stands in parks, markets, farms and yards.

/** @import {Pen} from "../pen.js" */
import { SHADOW } from "../pen.js";
import { SOIL } from "../scenery/grounds.js";
import { BANK, ROAD, SHALLOWS, WATER } from "../scenery/land.js";
import { flowers, LEAF, PETALS, tree } from "../scenery/plants.js";
import { produce } from "./food.js";
import { BRASS, block, DARK_WOOD, GLASS, IRON, row, table, WHITE, WOOD } from "./parts.js";

/** @param {Pen} pen @param {number} x @param {number} y */
function duck(pen, x, y) {
  pen.oval(WHITE, x, y, 6, 4);
  pen.oval(WHITE, x + 4, y - 5, 3);
  pen.oval("#f09a3c", x + 8, y - 4.5, 2, 1.1);
}

/** @param {Pen} pen @param {string} walls @param {string} roof */
function hut(pen, walls, roof) {
  block(pen, walls, 42, 30, 4);
  row(5, 8, (x) => pen.box("#00000018", x, -16, 1, 29));
  pen.shape(roof, -27, -13, -18, -36, 18, -36, 27, -13);
  pen.box("#4d3630", -7, -7, 14, 20, 2);
}

/** @type {import("./parts.js").Catalogue} */
export const OUTDOORS = {
  "bench, pew"(pen) {
    pen.box(SHADOW, -22, 3, 48, 11, 4);
    row(2, 36, (x) => pen.line(IRON, 3, x, -15, x, 10));
    for (const y of [-17, -11]) pen.box(WOOD, -23, y, 46, 4.6, 1.5);
    for (const y of [-3, 2]) pen.box("#cf9a62", -24, y, 48, 4.4, 1.5);
  },
  "picnic table"(pen) {
    row(2, 36, (y) => pen.box(WOOD, -22, y - 7, 44, 6, 2));
    table(pen, WHITE, 48);
    row(8, 6, (x, i) => row(3, 6, (y, j) => (i + j) % 2 || pen.box("#dd6a5a", x - 3, y - 10, 6, 6)));
  },
  // Whoever visits a pond stands on its jetty.
  "pond, lake, pool"(pen) {
    for (const [colour, rim] of /** @type {const} */ ([
      [BANK, 12],
      [SHALLOWS, 6],
      [WATER, -2],
    ])) {
      pen.oval(colour, 34, 0, 46 + rim, 26 + rim);
      pen.oval(colour, 62, 14, 32 + rim, 20 + rim);
    }
    row(5, 7, (x) => pen.box(WOOD, x - 9, -6, 6.3, 20, 1));
    row(3, 11, (x, i) => pen.oval("#6aa84f", x + 66, 24 - (i % 2) * 8, 5, 3.4));
    pen.oval("#f29bb2", 66, 14, 2.4);
    duck(pen, 44, -6);
  },
  "fountain, well"(pen) {
    pen.oval("#a59d90", 0, 2, 30, 20);
    pen.oval("#d5cec0", 0, -2, 30, 19);
    pen.oval(WATER, 0, -2, 24, 14);
    pen.box("#d5cec0", -3, -20, 6, 20, 2);
    row(2, 2, (x) => pen.line("#e6f7fa", 2, 0, -20, x * 5, -30, x * 12, -24, x * 15, -6));
  },
  "footpath, path": (pen) => row(4, 15, (x, i) => pen.oval(ROAD, x, (i % 2) * 8 - 2, 8, 5.5)),
  "tree, oak": (pen) => pen.at(0, 2, 1.5, () => tree(pen, "#4e9150")),
  "apple trees, apple tree": (pen) => tree(pen, LEAF, "#e2553f"),
  "flower, flower bed, rose"(pen) {
    pen.box(SOIL, -26, -16, 52, 30, 9);
    PETALS.slice(1).forEach((petal, i) => {
      pen.at((i % 2) * 22 - 11, (i >> 1) * 12 - 7, 1.1, () => flowers(pen, petal));
    });
  },
  "patch, crop, vegetable"(pen) {
    pen.box(DARK_WOOD, -27, -18, 54, 34, 3);
    pen.box(SOIL, -24, -16, 48, 28, 2);
    row(4, 11.5, (x) => row(2, 13, (y) => pen.oval(LEAF, x, y - 2, 5)));
    row(4, 11.5, (x) => row(2, 13, (y) => pen.oval("#b5dc84", x, y - 3, 2.6)));
  },
  "shed, hut, barn": (pen) => hut(pen, WOOD, "#5d7a6c"),
  "hen house, coop"(pen) {
    hut(pen, "#c8604f", "#6f5648");
    row(2, 38, (x) => duck(pen, x, 15));
  },
  stall(pen, fabric) {
    produce(pen);
    row(2, 46, (x) => pen.line(DARK_WOOD, 2.4, x, -26, x, 4));
    row(7, 8, (x, i) => pen.box(i % 2 ? WHITE : fabric, x - 4, -38, 8, 19, 3.5));
  },
  "fence, gate"(pen) {
    row(2, 9, (y) => pen.box("#ddd2bc", -26, y - 3, 52, 3));
    row(5, 11, (x) => pen.box(WHITE, x - 2.5, -14, 5, 25, 2.5));
  },
  trough(pen) {
    block(pen, "#98a0a0", 46, 9, 16);
    pen.box(WATER, -20, -9, 40, 10, 3);
  },
  "tractor, car, van, cart"(pen) {
    pen.oval(SHADOW, 2, 13, 30, 6);
    pen.line(IRON, 3, 17, -12, 17, -24);
    pen.box("#cf4a3c", -20, -13, 46, 18, 4);
    pen.box("#cf4a3c", -20, -31, 23, 22, 3);
    pen.box(GLASS, -16, -28, 15, 13, 2);
    for (const [x, size] of /** @type {const} */ ([
      [-13, 13],
      [18, 8],
    ])) {
      pen.oval("#35363c", x, 15 - size, size);
      pen.oval(BRASS, x, 15 - size, size * 0.45);
    }
  },
  "boat, dinghy, canoe"(pen, fabric) {
    pen.oval(SHADOW, 1, 7, 26, 9);
    pen.shape(fabric, -24, -10, 8, -13, 27, -3, 12, 12, -22, 11);
    pen.shape("#e6c697", -21, -8, 7, -10, 22, -3, 9, 5, -20, 4);
    row(2, 16, (x) => pen.box(DARK_WOOD, x - 6, -9, 4, 14));
  },
};
