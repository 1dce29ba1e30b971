// Scenery: everything that never moves, painted in layers from the ground up.

/** @import {Atlas} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
/** @import {Rect} from "../types.js" */
import { eachTile, Ground, grown } from "../atlas.js";
import { furnish } from "../furniture/furnish.js";
import { picture } from "../pen.js";
import { paintBlock, paintFooting } from "./blocks.js";
import { paintFloors, paintShadow } from "./floors.js";
import { paintGrounds } from "./grounds.js";
import { paintLamp } from "./lamps.js";
import { GRASS, paintLand, ROAD } from "./land.js";
import { paintGrowth } from "./plants.js";
import { paintWalls } from "./walls.js";

/** Pixels to a tile, below which small things are left out. */
const DETAILED = 7;

/** @param {Pen} pen In tiles. @param {Atlas} atlas @param {Rect} area @param {number} zoom Pixels to a tile. */
export function paintScenery(pen, atlas, area, zoom) {
  const detailed = zoom >= DETAILED;
  const near = grown(area, 3);
  const plots = atlas.plotsIn(near);
  paintLand(pen, atlas, near, detailed);
  eachTile(near, (x, y) => paintFooting(pen, atlas, x, y));
  const buildings = plots.filter(({ indoors }) => indoors);
  for (const plot of plots) if (!plot.indoors) paintGrounds(pen, atlas, plot, detailed);
  for (const plot of buildings) paintShadow(pen, plot);
  for (const plot of buildings) paintFloors(pen, plot, detailed, zoom);
  for (const plot of buildings) paintWalls(pen, atlas, plot, near, detailed);
  eachTile(near, (x, y) => paintBlock(pen, atlas, x, y, detailed));
  eachTile(near, (x, y) => {
    paintGrowth(pen, atlas, x, y, detailed);
    if (!detailed) return;
    paintLamp(pen, atlas, x, y);
    furnish(pen, atlas, x, y);
  });
}

/** The whole map at a pixel to a tile. @param {Atlas} atlas */
export function sketch({ map }) {
  const colours = {
    [Ground.ROAD]: ROAD,
    [Ground.FLOOR]: "#dcb888",
    [Ground.DOORWAY]: "#dcb888",
    [Ground.WALL]: "#a8846a",
    [Ground.FURNITURE]: "#c08f5c",
  };
  return picture(map.width, map.height, (pen) => {
    pen.box(GRASS, 0, 0, map.width, map.height);
    map.rows.forEach((row, y) => {
      for (const run of row.matchAll(/(.)\1*/g)) {
        const colour = colours[run[0].charAt(0)];
        if (colour) pen.box(colour, run.index, y, run[0].length, 1);
      }
    });
  });
}
