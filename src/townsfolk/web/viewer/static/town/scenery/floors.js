// Floors: planks, tiles, flagstones and carpets, with a rug where there is room for one.

/** @import {Plot} from "../atlas.js" */
/** @import {Pen} from "../pen.js" */
/** @import {Rect} from "../types.js" */
import { eachTile, grown } from "../atlas.js";
import { noise } from "../chance.js";
import { darker, FONT, lighter, mix, UNITS } from "../pen.js";
import { interiorOf } from "./decor.js";

/** Pixels to a tile, from which a room's name can be read on its floor. */
const LEGIBLE = 30;

/** How each pattern marks one tile. @type {Record<string, (pen: Pen, x: number, y: number) => void>} */
const PATTERNS = {
  planks(pen, x, y) {
    for (let row = 0; row < 3; row++) {
      pen.box("#6b3f1d22", x, y + row / 3, 1, 0.03);
      if ((x + row + y * 3) % 2) continue;
      pen.box("#6b3f1d22", x, y + row / 3, 0.03, 1 / 3);
      if (noise(x, y, row) < 0.35) pen.box("#fff3d624", x, y + row / 3, 2, 1 / 3);
    }
  },
  tiles(pen, x, y) {
    pen.box("#fffcf055", x, y, 0.5, 0.5);
    pen.box("#fffcf055", x + 0.5, y + 0.5, 0.5, 0.5);
  },
  flags(pen, x, y) {
    pen.box(noise(x, y) < 0.5 ? "#fffcf026" : "#fffcf040", x - (y % 2) / 2 + 0.03, y + 0.03, 0.94, 0.94, 0.08);
  },
  carpet(pen, x, y) {
    pen.oval("#fffcf048", x + 0.25, y + 0.25, 0.05);
    pen.oval("#fffcf048", x + 0.75, y + 0.75, 0.05);
  },
};

/** A building's shadow, which follows its rooms. @param {Pen} pen @param {Plot} plot */
export function paintShadow({ context }, { spaces }) {
  context.beginPath();
  for (const { room, floor } of spaces.filter(({ indoors }) => indoors)) {
    for (const [x, y, width, height] of room.areas.filter((area) => area === floor || area[2] * area[3] > 2)) {
      context.roundRect(x - 0.4, y - 0.65, width + 1.5, height + 1.9, 0.2);
    }
  }
  context.fillStyle = "#24482840";
  context.fill();
}

/** @param {Pen} pen @param {Plot} plot @param {boolean} detailed @param {number} zoom */
export function paintFloors(pen, { spaces, place }, detailed, zoom) {
  for (const space of spaces.filter(({ indoors }) => indoors)) {
    const { pattern, floor, fabric } = interiorOf(space);
    for (const [x, y, width, height] of space.room.areas) {
      // Side walls are thinner than their tiles, so the floor runs on under them.
      /** @type {Rect} */
      const laid = [x - 0.5, y, width + 1, height];
      pen.box(floor, ...laid);
      if (!detailed) continue;
      pen.at(0, 0, 1, ({ context }) => {
        context.beginPath();
        context.rect(...laid);
        context.clip();
        eachTile([x - 2, y, width + 4, height], (i, j) => PATTERNS[pattern]?.(pen, i, j));
      });
    }
    const [x, y, width, height] = space.floor;
    pen.box("#3a201420", x - 0.5, y, width + 1, 0.16);
    pen.box("#3a201418", x - 0.5, y, 0.36, height);
    const main = space.room === place.rooms[0];
    if (!main && width > 3 && zoom >= LEGIBLE) {
      const name = space.room.name.toUpperCase();
      pen.at(x + width / 2, y + height / 2, 1 / UNITS, () => pen.text("#3d2f2866", `700 8px ${FONT}`, name, 0, 0));
    }
    if (main && pattern === "planks" && height > 3) {
      const across = Math.min(width * 0.45, 5.5);
      rug(pen, [x + (width - across) / 2, y + 1.2, across, height - 2.6], mix(fabric, floor, 0.25));
    }
  }
}

/** @param {Pen} pen @param {Rect} rect @param {string} colour */
function rug(pen, rect, colour) {
  const [left, top, width, height] = rect;
  const pale = lighter(colour, 0.55);
  for (let y = top + 0.1; y < top + height - 0.1; y += 0.16) pen.box("#f8edd6", left - 0.13, y, width + 0.26, 0.07);
  pen.box(darker(colour, 0.1), ...rect, 0.06);
  pen.box(pale, ...grown(rect, -0.16));
  pen.box(colour, ...grown(rect, -0.23));
  const [y, size] = [top + height / 2, Math.min(height * 0.22, width * 0.12)];
  for (const x of [0.25, 0.5, 0.75].map((share) => left + width * share)) {
    pen.shape(pale, x - size, y, x, y - size, x + size, y, x, y + size);
    pen.oval(colour, x, y, size * 0.3);
  }
}
