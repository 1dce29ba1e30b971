// Light: the colour of the hour, and after dark the street lamps and the rooms where someone is up.

/** @import {Atlas, Space} from "./atlas.js" */
/** @import {Pen} from "./pen.js" */
/** @import {Person, Rect, Tile} from "./types.js" */
import { eachTile, grown, overlap } from "./atlas.js";
import { mix, picture } from "./pen.js";
import { hasLamp, LAMP_HEIGHT } from "./scenery/lamps.js";
import { hasWindow, THICKNESS } from "./scenery/walls.js";

const DAY = "#ffffff";
const NIGHT = "#6878bc";
const LAMPLIGHT = "#ffedc9";
/** @typedef {[hour: number, tint: string, darkness: number]} Sky */
/** @type {Sky[]} */
const SKIES = [
  [0, NIGHT, 1],
  [4.5, NIGHT, 1],
  [5.6, "#a49cd0", 0.7],
  [6.4, "#ffdfd2", 0.1],
  [7.5, DAY, 0],
  [17, DAY, 0],
  [18.5, "#ffe4c4", 0],
  [19.5, "#c4b0d0", 0.5],
  [20.7, NIGHT, 1],
  [24, NIGHT, 1],
];

/** @param {number} hour */
export function skyAt(hour) {
  const next = Math.max(
    1,
    SKIES.findIndex(([from]) => from >= hour),
  );
  const [before, after] = /** @type {[Sky, Sky]} */ (SKIES.slice(next - 1));
  const share = Math.min(1, Math.round((40 * (hour - before[0])) / (after[0] - before[0])) / 40);
  return { tint: mix(before[1], after[1], share), darkness: before[2] + (after[2] - before[2]) * share };
}

export class Light {
  /** @type {Tile[]} */
  #lamps = [];
  #glow = picture(128, 128, ({ context }) => {
    const glow = context.createRadialGradient(64, 64, 0, 64, 64, 64);
    for (let i = 0; i <= 8; i++) glow.addColorStop(i / 8, `rgb(255 190 84 / ${0.62 * (1 - i / 8) ** 2})`);
    context.fillStyle = glow;
    context.fillRect(0, 0, 128, 128);
  });

  /** @param {Atlas} atlas */
  constructor(atlas) {
    this.atlas = atlas;
    eachTile([0, 0, atlas.map.width, atlas.map.height], (x, y) => hasLamp(atlas, x, y) && this.#lamps.push([x, y]));
  }

  /** @param {Pen} pen In tiles. @param {Rect} view @param {number} hour @param {Person[]} people */
  draw(pen, view, hour, people) {
    const { tint, darkness } = skyAt(hour);
    if (tint === DAY) return;
    const { context } = pen;
    const near = grown(view, 4);
    const lit = darkness ? this.#occupied(people).filter(({ floor }) => overlap(floor, near)) : [];
    const rooms = new Path2D();
    for (const [x, y, width, height] of lit.map(({ floor }) => floor)) {
      rooms.rect(x - (1 - THICKNESS) / 2, y - 1 + THICKNESS, width + 1 - THICKNESS, height + 1 - THICKNESS);
    }
    const elsewhere = new Path2D(rooms);
    elsewhere.rect(...near);
    context.globalCompositeOperation = "multiply";
    context.fillStyle = tint;
    context.fill(elsewhere, "evenodd");
    context.fillStyle = mix(tint, LAMPLIGHT, Math.min(1, darkness * 2));
    context.fill(rooms);
    context.globalCompositeOperation = "source-over";
    if (!darkness) return;

    context.globalAlpha = darkness;
    for (const [x, y] of this.#lamps) {
      if (!overlap([x, y, 1, 1], near)) continue;
      context.drawImage(this.#glow, x - 3, y - 2.2, 7, 6);
      pen.box("#fff3c4", x + 0.37, y - LAMP_HEIGHT - 0.13, 0.26, 0.29);
    }
    for (const [left, top, width, height] of lit.map(({ floor }) => floor)) {
      eachTile([left, top + height, width, 1], (x, y) => {
        if (!hasWindow(this.atlas, x, y)) return;
        context.drawImage(this.#glow, x - 1, y - 0.1, 3, 2.4);
        for (const dx of [0.19, 0.53]) pen.box("#ffe28f", x + dx, y + 0.4, 0.28, 0.33);
      });
    }
  }

  /** The indoor rooms with someone awake in them. @param {Person[]} people @returns {Space[]} */
  #occupied(people) {
    const awake = people.filter(({ doing }) => doing !== "sleep");
    const spaces = new Set(awake.map(({ x, y }) => this.atlas.spaceAt(Math.round(x), Math.round(y))));
    return this.atlas.plots.flatMap((plot) => plot.spaces.filter((space) => space.indoors && spaces.has(space)));
  }
}
