// Decor: the colours of a building and its rooms, chosen by their names.

/** @import {Space} from "../atlas.js" */
/** @import {Place} from "../types.js" */
import { choose, dice } from "../chance.js";

export const FABRICS = ["#c8604f", "#5b88ad", "#dfa544", "#5f9c85", "#9470a6", "#d4818f"];
const TRIMS = ["#9c4f3e", "#4f6a82", "#6f4c39", "#4e7566", "#80506a", "#a8673c"];
const FACADES = ["#f6e8cc", "#e9b99a", "#f3dba0", "#dfe4d6", "#efcfc4"];
const PAPERS = ["#f3e5c8", "#d6e2c8", "#f0d5c4", "#d3dfe6", "#f2e0ac", "#e3d6e4"];
const WOODS = ["#e0b881", "#d6a670", "#e6c697", "#cf9f72"];

/** @typedef {{pattern: "planks" | "tiles" | "flags" | "carpet", colours: string[]}} Flooring */
/** @type {[RegExp, Flooring][]} */
const FLOORINGS = [
  [/bath|restroom|shower|toilet|wash/i, { pattern: "tiles", colours: ["#c4e0e2", "#cfe4d6"] }],
  [/stock|cellar|store|shed|work|garage|nave/i, { pattern: "flags", colours: ["#c4bcae", "#cbbda6"] }],
  [/kitchen|surgery|shop/i, { pattern: "tiles", colours: ["#e8d5b0", "#e3c3a2", "#d6dcc4"] }],
  [/office|staff|archive/i, { pattern: "carpet", colours: ["#b4c4b4", "#b3bfcc"] }],
];
/** @type {Flooring} */
const CARPET = { pattern: "carpet", colours: ["#dfbfb4", "#b9c9d6", "#c3d0ae", "#d0c0d6", "#e8d3a2"] };

/** @param {Place} place */
export function exteriorOf(place) {
  const roll = dice(place.name);
  return { trim: choose(TRIMS, roll()), facade: choose(FACADES, roll()), fabric: choose(FABRICS, roll()) };
}

/** @param {Space} space */
export function interiorOf({ place, room }) {
  const roll = dice(place.name + room.name);
  const main = room === place.rooms[0];
  const named = room.bedroom ? CARPET : FLOORINGS.find(([names]) => names.test(room.name))?.[1];
  const { pattern, colours } = (!(main && place.private) && named) || { pattern: "planks", colours: WOODS };
  return { pattern, floor: choose(colours, roll()), paper: choose(PAPERS, roll()), fabric: choose(FABRICS, roll()) };
}
