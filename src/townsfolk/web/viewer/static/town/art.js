// A map's own art: the tiles and pictures of a map made in Tiled, layer by layer.

/** @import {Pen} from "./pen.js" */
/** @import {Art, Context, Rect, TownMap} from "./types.js" */
import { eachTile } from "./atlas.js";
import { picture } from "./pen.js";

/** What lies beyond a map that is all its own art. */
export const VOID = "#3b4048";
/** Pixels to a tile, below which a tile is only its mean colour. */
const DETAILED = 3;

/** @param {string} packed Base64 of zlib. */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint16Array(await new Response(stream).arrayBuffer());
}

/** @param {string} png Base64. */
const decode = (png) => createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));

export class Tiles {
  /** @param {TownMap} map @param {Art} art */
  static async load(map, art) {
    const images = await Promise.all(art.sprites.map(({ png }) => decode(png)));
    const cells = await Promise.all(art.layers.map((layer) => (layer.cells ? unpack(layer.cells) : null)));
    return new Tiles(map, art, images, cells);
  }

  /** @param {TownMap} map @param {Art} art @param {ImageBitmap[]} images @param {(Uint16Array | null)[]} cells */
  constructor(map, art, images, cells) {
    this.map = map;
    this.art = art;
    this.images = images;
    this.cells = cells;
    /** Each layer of tiles, at a pixel to a tile. */
    this.sketches = cells.map((layer) => layer && this.#sketch(layer));
    /** How many tiles away a tile of each layer may show, as a tall tree does. */
    this.reaches = cells.map((layer, i) => {
      const spans = [...new Set(layer)].map((sprite) => {
        const [image, [dx, dy]] = [images[sprite - 1], art.sprites[sprite - 1]?.offset ?? [0, 0]];
        return image ? Math.max(image.width + Math.abs(dx), image.height + Math.abs(dy)) : 0;
      });
      return Math.ceil((Math.max(0, ...spans) + Math.hypot(...art.layers[i].offset)) / Math.min(...art.tile));
    });
  }

  /** @param {Pen} pen In tiles. @param {Rect} area @param {number} zoom Pixels to a tile. */
  paint(pen, area, zoom) {
    const [width, height] = this.art.tile;
    this.art.layers.forEach(({ opacity, offset, stamps }, i) => {
      pen.at(offset[0] / width, offset[1] / height, 1, ({ context }) => {
        context.globalAlpha = opacity;
        context.imageSmoothingEnabled = zoom < width; // pixel art stays sharp
        const [cells, sketch] = [this.cells[i], this.sketches[i]];
        if (sketch && zoom < DETAILED) context.drawImage(sketch, 0, 0);
        else if (cells) this.#lay(context, cells, area, this.reaches[i]);
        context.scale(1 / width, 1 / height);
        for (const [sprite, x, y, degrees, dx, dy, across, down] of stamps ?? []) {
          pen.at(x, y, 1, () => {
            context.rotate((degrees * Math.PI) / 180);
            context.drawImage(this.images[sprite - 1], dx, dy, across, down);
          });
        }
      });
    });
  }

  /** On whole pixels, so that no seam shows. @param {Context} context @param {Uint16Array} cells @param {Rect} area @param {number} reach */
  #lay(context, cells, [left, top, across, down], reach) {
    const { a: zoom, e: originX, f: originY } = context.getTransform();
    const [[width, height], map] = [this.art.tile, this.map];
    context.save();
    context.resetTransform();
    eachTile([left - reach, top - reach, across + 2 * reach, down + 2 * reach], (x, y) => {
      const sprite = x >= 0 && x < map.width ? cells[y * map.width + x] : 0;
      if (!sprite) return;
      const [image, [dx, dy]] = [this.images[sprite - 1], this.art.sprites[sprite - 1].offset];
      const [west, east] = [dx, dx + image.width].map((pixels) => Math.round(originX + zoom * (x + pixels / width)));
      const [north, south] = [dy - image.height, dy].map((px) => Math.round(originY + zoom * (y + 1 + px / height)));
      context.drawImage(image, west, north, east - west, south - north);
    });
    context.restore();
  }

  /** @param {Uint16Array} cells */
  #sketch(cells) {
    const { width, height } = this.map;
    const pixels = new ImageData(width, height);
    cells.forEach((sprite, i) => {
      if (sprite) pixels.data.set(this.art.sprites[sprite - 1].colour, 4 * i);
    });
    return picture(width, height, ({ context }) => context.putImageData(pixels, 0, 0));
  }
}
