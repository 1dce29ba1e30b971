// How people look: a face, hair and clothes that follow from a name and an age.
// A figure is drawn in units, with its feet at the origin.

/** @import {Pen} from "./pen.js" */
/** @typedef {"south" | "north" | "east" | "west"} Facing */
/** @typedef {ReturnType<typeof looksOf>} Looks */
import { choose, dice } from "./chance.js";
import { darker, INK, lighter, penOn } from "./pen.js";

const SKINS = ["#fbdcc0", "#f3c9a2", "#e3b085", "#c99064", "#a9714a", "#8a5a3c"];
const HAIRS = ["#2f2528", "#4b3226", "#73492c", "#a85630", "#dcae5a", "#38303c"];
const GREYS = ["#e9e6e0", "#c3c0bd", "#a09c9c"];
const SHIRTS = [
  "#e0523f",
  "#ef9433",
  "#f2c83f",
  "#3f9c6c",
  "#2fa0ac",
  "#3f78c9",
  "#8460bf",
  "#de639a",
  "#f4efe2",
  "#39496e",
];
const TROUSERS = ["#3c4a68", "#5b4636", "#44484e", "#587090"];
const CUTS = /** @type {const} */ (["crop", "parted", "bob", "curls", "bun", "cap", "crop", "parted"]);
const TOPS = /** @type {const} */ (["plain", "stripes", "jacket", "scarf", "dungarees"]);
const HEAD = -31;

/** @param {string} name @param {number} age */
export function looksOf(name, age) {
  const roll = dice(name);
  return {
    // Families tend to share a surname, and so a complexion.
    skin: choose(SKINS, dice(name.split(" ").at(-1) ?? name)()),
    hair: choose(age >= 55 + 12 * roll() ? GREYS : HAIRS, roll()),
    cut: choose(CUTS, roll()),
    shirt: choose(SHIRTS, roll()),
    accent: choose(SHIRTS, roll()),
    trousers: choose(TROUSERS, roll()),
    top: choose(TOPS, roll()),
    glasses: roll() < age / 150,
    stature: Math.min(1, 0.62 + age * 0.022),
  };
}

/** @param {Pen} pen @param {Looks} looks @param {Facing} facing @param {number} stride -1, 0 or 1. */
export function figure(pen, looks, facing, stride) {
  const { skin, shirt, accent, trousers, top } = looks;
  const turn = { east: 1, west: -1, north: 0, south: 0 }[facing];
  const half = turn ? 6 : 7.5;
  for (const side of [-1, 1]) {
    const swing = side * stride;
    const [x, y] = turn ? [side * 1.2 + swing * 4, -2] : [side * 3.4, -2 - Math.max(swing, 0) * 3];
    pen.line(trousers, 5, side * (turn ? 1 : 3.4), -10, x, y - 1);
    pen.oval(INK, x + turn, y + 0.4, 3.3, 2.2);
  }
  pen.box(darker(shirt, 0.5), -half - 0.8, -23.8, 2 * half + 1.6, 16.6, 5);
  pen.box(shirt, -half, -23, 2 * half, 15, 4.5);
  if (top === "stripes") for (const y of [-18, -13.5]) pen.box(lighter(shirt, 0.75), -half, y, 2 * half, 2);
  if (top === "jacket" && facing !== "north") pen.box("#fbf7ee", turn * 3.5 - 2, -22, 4, 14);
  if (top === "dungarees") pen.box(trousers, -4.5, -18, 9, 10.5, 2);
  if (top === "scarf") pen.line(accent, 3.6, -5, -20.5, 4, -20.5, 3, -14);
  for (const side of turn ? [turn] : [-1, 1]) {
    const [x, y] = turn ? [-stride * 4.5, -11.5] : [side * 9.4, -11.5 - side * stride * 2];
    pen.line(darker(shirt, 0.15), 4.2, turn ? 0 : side * 7.6, -19, x, y - 2);
    pen.oval(skin, x, y, 2.3);
  }
  pen.at(0, HEAD, 1, () => head(pen, looks, turn, facing === "north" ? "away" : "awake"));
}

/** Someone in bed: a head on the pillow, and a hump under the blanket. @param {Pen} pen @param {Looks} looks */
export function sleeper(pen, looks) {
  pen.at(0, HEAD + 2, 0.85, () => head(pen, { ...looks, glasses: false }, 0, "asleep"));
  pen.box(darker(looks.shirt, 0.1), -16, -22, 32, 23, 4);
  pen.box(lighter(looks.shirt, 0.12), -10, -20, 20, 19, 8);
  pen.box("#fbf7ee", -16, -22.5, 32, 5, 2);
}

/** A head about the origin. @param {Pen} pen @param {Looks} looks @param {number} turn @param {"awake" | "asleep" | "away"} face */
function head(pen, { skin, hair, cut, accent, glasses }, turn, face) {
  if (cut === "bob") pen.box(hair, -12 - turn, -9, 24, 20, 7);
  if (cut === "bun") pen.oval(hair, -turn * 5, -11.5, 4.8);
  if (cut === "curls")
    for (let a = 2.7; a < 6.9; a += 0.68) pen.oval(hair, 9 * Math.cos(a), 8.5 * Math.sin(a) - 1, 4.6);
  pen.oval(darker(skin, 0.5), 0, 0.3, 10.6, 10);
  pen.oval(hair, 0, -1.6, 10.8, 9.8);
  if (face !== "away") {
    const x = turn * 3.2;
    pen.oval(skin, turn * 1.6, 2.2, turn ? 8.2 : 9.2, 7.4);
    if (cut === "parted" || cut === "bob") pen.oval(hair, x - 3.5, -4.8, 6.8, 3.6);
    for (const side of [-1, 1]) {
      const eye = x + side * (turn ? 3 : 3.8);
      if (glasses) pen.oval(INK, eye, 2, 3.4);
      if (glasses) pen.oval("#e4f1f4", eye, 2, 2.6);
      else pen.oval("#e8605a48", eye + side * 2, 5, 2, 1.3);
      if (face === "asleep") pen.line(INK, 0.9, eye - 1.7, 2, eye, 3, eye + 1.7, 2);
      else pen.oval("#2a1e1c", eye, 2, 1.25, 1.6);
    }
    pen.line(darker(skin, 0.6), 0.8, x - 1.6, 6.2, x, 6.9, x + 1.6, 6.2);
  }
  if (cut === "cap" && face !== "asleep") {
    pen.oval(accent, 0, -7, 10.2, 5.4);
    pen.box(darker(accent), turn * 3 - 11, -5.4, 22, 3.2, 1.6);
  }
}

/** Fill a canvas with someone's head and shoulders. @param {HTMLCanvasElement} canvas @param {string} name @param {number} age */
export function portrait(canvas, name, age) {
  const looks = looksOf(name, age);
  const { width, height } = canvas;
  const pen = penOn(canvas);
  const scale = Math.min(width, height) / 35;
  pen.box(lighter(looks.shirt, 0.7), 0, 0, width, height);
  pen.at(width / 2, height + 13 * scale, scale, () => figure(pen, looks, "south", 0));
}
