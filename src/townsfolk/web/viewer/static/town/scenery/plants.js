// What grows: trees, bushes, flowers and tufts, in the town and in the woods around it.

/** @import {Atlas} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
import { Ground } from "../atlas.js";
import { choose, noise } from "../chance.js";
import { darker, lighter, UNITS } from "../pen.js";
import { riverAt } from "./land.js";

export const LEAF = "#5a9c52";
export const PETALS = ["#fffaf0", "#ffd95e", "#f29bb2", "#c4a3ea", "#f0775f"];
const GREENS = [LEAF, "#4e9150", "#6aa84f", "#79b155"];
const CROWNS = [...GREENS, ...GREENS, ...GREENS, "#e3a94a", "#efb0be"];
const SHADE = "#24482838";

/** @param {Pen} pen @param {Atlas} atlas @param {number} x @param {number} y @param {boolean} detailed */
export function paintGrowth(pen, atlas, x, y, detailed) {
  const ground = atlas.ground(x, y);
  const beyond = ground === Ground.BEYOND;
  if (beyond && Math.abs(x + 0.5 - riverAt(y)) < 3.2) return;
  const roll = noise(x, y, 4);
  const [dx, dy] = [noise(x, y, 5), noise(x, y, 6)];

  if (ground === Ground.TREE || (beyond && (x + y) % 2 === 0 && roll < woodedness(atlas, x, y))) {
    const colour = choose(beyond && dy > 0.15 ? GREENS : CROWNS, noise(x, y, 7));
    if (!detailed) return pen.oval(colour, x + dx, y, 1.05);
    const draw = noise(x, y, 8) < (beyond ? 0.4 : 0.2) ? fir : () => tree(pen, colour);
    return pen.at(x + 0.25 + dx / 2, y + 0.7, (0.95 + dy * 0.35) / UNITS, draw);
  }
  if (!detailed || !(beyond || ground === Ground.GRASS) || roll < 0.72) return;
  const petal = choose(PETALS, noise(x >> 2, y >> 2, 9));
  const meadow = noise(x >> 2, y >> 2, 10) > 0.7;
  const byWall = atlas.ground(x, y - 1) === Ground.WALL || atlas.ground(x, y + 1) === Ground.WALL;
  pen.at(x + 0.3 + dx * 0.4, y + 0.35 + dy * 0.4, 1 / UNITS, () => {
    if (byWall || roll > 0.992) bush(pen, dx > 0.4 ? petal : null);
    else if (roll > (meadow ? 0.8 : 0.975)) flowers(pen, petal);
    else pen.line("#74a653", 1.5, -4, -2, -2, 2, 0, -4, 2, 2, 5, -2);
  });
}

/** The woods thicken away from the map's edge. @param {Atlas} atlas @param {number} x @param {number} y */
function woodedness({ map }, x, y) {
  const away = Math.max(-x, -y, x - map.width, y - map.height);
  return Math.min(0.14 + away * 0.05, 0.3 + 0.4 * noise(x >> 3, y >> 3, 11));
}

/** A tree with its foot at the origin. @param {Pen} pen @param {string} colour @param {string} [fruit] */
export function tree(pen, colour, fruit) {
  pen.oval(SHADE, 5, 1, 24, 9);
  pen.box("#7d5639", -4, -16, 8, 19, 3);
  const dark = darker(colour, 0.17);
  pen.oval(dark, -13, -23, 15, 13);
  pen.oval(dark, 13, -23, 15, 13);
  pen.oval(dark, 0, -32, 21, 22);
  pen.oval(colour, -13, -28, 13, 11);
  pen.oval(colour, 10, -30, 14, 12);
  pen.oval(colour, -1, -40, 16, 14);
  pen.oval(lighter(colour, 0.2), -6, -44, 8, 6);
  pen.oval(lighter(colour, 0.2), -17, -31, 5, 4);
  if (fruit) for (let i = 0; i < 7; i++) pen.oval(fruit, i * 6 - 18, -21 - ((i * 11) % 24), 2.8);
}

/** @param {Pen} pen */
function fir(pen) {
  pen.oval(SHADE, 5, 1, 19, 7);
  pen.box("#6d4a33", -3, -10, 6, 13, 2);
  for (let tier = 0; tier < 3; tier++) {
    const [half, y] = [22 - tier * 5, -7 - tier * 14];
    pen.shape("#3a7453", -half, y, 0, y + 3, half, y, 0, y - 29);
    pen.shape("#4d8c5d", -half, y, -1, y + 1, 0, y - 29);
  }
}

/** @param {Pen} pen @param {string | null} blossom */
export function bush(pen, blossom) {
  pen.oval(SHADE, 2, 6, 14, 5);
  pen.oval("#4f8f4c", 0, 0, 13, 9);
  pen.oval("#66a655", -2, -4, 9, 7);
  if (blossom) for (let i = 0; i < 5; i++) pen.oval(blossom, i * 4 - 8, 2 - ((i * 7) % 10), 1.9);
}

/** @param {Pen} pen @param {string} colour */
export function flowers(pen, colour) {
  for (let i = 0; i < 3; i++) {
    const [x, y] = [i * 7 - 7, ((i * 7) % 10) - 6];
    pen.line(LEAF, 1.3, x, y, x, y + 6);
    pen.oval(colour, x, y, 3);
    pen.oval("#e9a93a", x, y, 1.1);
  }
}
