// The backdrop: scenery painted once, in square chunks, and copied to the canvas each frame.
//
// Chunks are painted a few to a frame, at the exact zoom once it has come to rest. Until they are
// ready, those of the last finished zoom are stretched over a rough sketch of the map.

/** @import {Atlas} from "./atlas.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Context, Rect} from "./types.js" */
import { Tiles, VOID } from "./art.js";
import { eachTile, grown } from "./atlas.js";
import { PictureCache } from "./cache.js";
import { penOn, picture } from "./pen.js";
import { WOODS } from "./scenery/land.js";
import { paintScenery, sketch } from "./scenery/scenery.js";

const REST_MS = 120;
const PIXELS_PER_FRAME = 3 * 256 ** 2;

/** A chunk's side in pixels: smaller from afar, where it holds more tiles. @param {number} zoom */
const sideAt = (zoom) => (zoom < 6 ? 128 : 256);

export class Backdrop {
  /** Whether the last frame was drawn in full detail. */
  sharp = false;
  #chunks = new PictureCache(0);
  /** Zooms are in device pixels to a tile. */
  #zoom = 0;
  #finishedZoom = 0;
  #zoomedAt = 0;
  /** The map's own art, once it is decoded. @type {Tiles | undefined} */
  #tiles;

  /** @param {Atlas} atlas */
  constructor(atlas) {
    this.atlas = atlas;
    const { map } = atlas;
    this.sketch = atlas.scenery ? sketch(atlas) : picture(map.width, map.height, () => {});
    if (!map.art) return;
    Tiles.load(map, map.art).then((tiles) => {
      this.#tiles = tiles;
      tiles.paint(penOn(this.sketch), [0, 0, map.width, map.height], 1);
    });
  }

  /** @param {Context} context In device pixels. @param {Camera} camera */
  draw(context, camera) {
    const zoom = camera.scale * camera.density;
    const { width, height } = context.canvas;
    const [left, top] = camera.origin;
    if (zoom !== this.#zoom) [this.#zoom, this.#zoomedAt] = [zoom, performance.now()];
    this.#chunks.limit = 4 * (width + 512) * (height + 512);

    if (this.atlas.map.art && !this.#tiles) return this.#standIn(context, zoom, left, top);

    const side = sideAt(zoom);
    const resting = performance.now() - this.#zoomedAt > REST_MS || zoom === this.#finishedZoom;
    let allowance = !this.#finishedZoom ? Infinity : resting ? PIXELS_PER_FRAME : 0;
    /** @type {[HTMLCanvasElement, number, number][]} */
    const ready = [];
    this.sharp = true;
    eachTile([-left / side, -top / side, width / side, height / side], (i, j) => {
      const key = `${zoom} ${i} ${j}`;
      if (!this.#chunks.peek(key)) allowance -= 256 * side;
      if (allowance < 0 && !this.#chunks.peek(key)) this.sharp = false;
      else ready.push([this.#chunks.get(key, () => this.#paint(zoom, i, j)), left + i * side, top + j * side]);
    });

    if (this.sharp) this.#finishedZoom = zoom;
    else this.#standIn(context, zoom, left, top);
    for (const chunk of ready) context.drawImage(...chunk);
  }

  /** @param {number} zoom @param {number} i @param {number} j */
  #paint(zoom, i, j) {
    const side = sideAt(zoom);
    const tiles = side / zoom;
    /** @type {Rect} */
    const area = [i * tiles, j * tiles, tiles, tiles];
    return picture(side, side, (pen) =>
      pen.at(-i * side, -j * side, zoom, () => {
        if (this.atlas.scenery) paintScenery(pen, this.atlas, area, zoom);
        else pen.box(VOID, ...grown(area, 1));
        this.#tiles?.paint(pen, area, zoom);
      }),
    );
  }

  /** @param {Context} context @param {number} zoom @param {number} left @param {number} top */
  #standIn(context, zoom, left, top) {
    const { width, height } = context.canvas;
    context.imageSmoothingEnabled = false;
    context.fillStyle = this.atlas.scenery ? WOODS : VOID;
    context.fillRect(0, 0, width, height);
    context.drawImage(this.sketch, left, top, this.sketch.width * zoom, this.sketch.height * zoom);
    const side = (sideAt(this.#finishedZoom) * zoom) / this.#finishedZoom;
    if (this.#finishedZoom && side > 16) {
      eachTile([-left / side, -top / side, width / side, height / side], (i, j) => {
        const chunk = this.#chunks.peek(`${this.#finishedZoom} ${i} ${j}`);
        const [x, y] = [Math.floor(left + i * side), Math.floor(top + j * side)];
        if (chunk) context.drawImage(chunk, x, y, Math.ceil(side), Math.ceil(side));
      });
    }
    context.imageSmoothingEnabled = true;
  }
}
