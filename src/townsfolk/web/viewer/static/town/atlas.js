// The atlas: a map, indexed to say what is on any tile.

/** @import {Place, Rect, Room, Thing, TownMap} from "./types.js" */
/** @typedef {{place: Place, room: Room, floor: Rect, indoors: boolean}} Space A room, with its place and its largest part. */
/** @typedef {{place: Place, bounds: Rect, indoors: boolean, spaces: Space[]}} Plot */
/** @typedef {{space: Space, thing: Thing}} Fixture */

export const Ground = {
  GRASS: ".",
  ROAD: "=",
  LAWN: ",",
  FLOOR: "_",
  DOORWAY: "+",
  WALL: "#",
  TREE: "T",
  HEDGE: "H",
  FURNITURE: "%",
  BEYOND: " ",
};

/** @type {(a: Rect, b: Rect) => boolean} */
export const overlap = (a, b) => a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

/** @type {(rect: Rect, by: number) => Rect} */
export const grown = ([x, y, width, height], by) => [x - by, y - by, width + 2 * by, height + 2 * by];

/** Visit a rectangle's tiles from north to south. @param {Rect} rect @param {(x: number, y: number) => void} visit */
export function eachTile([left, top, width, height], visit) {
  for (let y = Math.floor(top); y < top + height; y++) {
    for (let x = Math.floor(left); x < left + width; x++) visit(x, y);
  }
}

export class Atlas {
  /** @type {Map<number, Space>} */
  #spaces = new Map();
  /** @type {Map<number, Fixture>} */
  #fixtures = new Map();
  /** @type {Map<string, Thing>} */
  #things = new Map();
  /** @type {Map<number, Plot>} */
  #walls = new Map();

  /** @param {TownMap} map */
  constructor(map) {
    this.map = map;
    this.plots = map.places.flatMap((place) => this.#survey(place));
    /** Whether the view draws its own grass, buildings and furniture. */
    this.scenery = map.art?.scenery ?? true;
    for (const plot of this.plots.filter(({ indoors }) => indoors)) {
      eachTile(plot.bounds, (x, y) => this.ground(x, y) === Ground.WALL && this.#walls.set(this.#key(x, y), plot));
    }
  }

  /** The building that a wall is part of. @param {number} x @param {number} y */
  builtAt(x, y) {
    return this.#walls.get(this.#key(x, y));
  }

  /** @param {number} x @param {number} y */
  ground(x, y) {
    return this.map.rows[y]?.[x] ?? Ground.BEYOND;
  }

  /** @param {number} x @param {number} y */
  spaceAt(x, y) {
    return this.#spaces.get(this.#key(x, y));
  }

  /** @param {number} x @param {number} y */
  fixtureAt(x, y) {
    return this.#fixtures.get(this.#key(x, y));
  }

  /** The object drawn at a point: furniture overhangs its tile a little. @param {number} x @param {number} y */
  fixtureNear(x, y) {
    const at = (/** @type {number} */ dx, dy = 0) => this.fixtureAt(Math.floor(x + dx), Math.floor(y + dy));
    return at(0) ?? at(0, 0.45) ?? at(-0.25) ?? at(0.25);
  }

  /** @param {...string} address A place, a room and an object. */
  thing(...address) {
    return this.#things.get(address.join("\n"));
  }

  /** @param {Rect} rect */
  plotsIn(rect) {
    return this.plots.filter((plot) => overlap(plot.bounds, rect));
  }

  /** @param {number} x @param {number} y */
  #key(x, y) {
    return x >= 0 && x < this.map.width ? y * this.map.width + x : -1;
  }

  /** @param {Place} place @returns {Plot[]} */
  #survey(place) {
    const spaces = place.rooms.flatMap((room) =>
      room.areas.slice(0, 1).map((floor) => ({ place, room, floor, indoors: this.#roofed(floor) })),
    );
    if (!spaces[0]) return [];
    for (const space of spaces) {
      for (const area of space.room.areas) eachTile(area, (x, y) => this.#spaces.set(this.#key(x, y), space));
      for (const thing of space.room.things) {
        this.#fixtures.set(this.#key(...thing.tile), { space, thing });
        this.#things.set([place.name, space.room.name, thing.name].join("\n"), thing);
      }
    }
    const { indoors } = spaces[0];
    const floors = spaces
      .filter((space) => space.indoors === indoors)
      .flatMap(({ room }) => room.areas.filter(([x, y], i) => !i || this.ground(x, y) !== Ground.DOORWAY));
    const left = Math.min(...floors.map(([x]) => x));
    const top = Math.min(...floors.map(([, y]) => y));
    const right = Math.max(...floors.map(([x, , width]) => x + width));
    const bottom = Math.max(...floors.map(([, y, , height]) => y + height));
    return [{ place, spaces, indoors, bounds: grown([left, top, right - left, bottom - top], indoors ? 1 : 0) }];
  }

  /** @param {Rect} floor */
  #roofed(floor) {
    let roofed = false;
    eachTile(floor, (x, y) => (roofed ||= this.ground(x, y) === Ground.FLOOR));
    return roofed;
  }
}
