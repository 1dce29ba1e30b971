// The town view: a map and a scene drawn on one canvas.

/** @import {Pick, Scene, TownMap} from "./types.js" */

export class TownView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {TownMap} map
   * @param {{onPick?: (pick: Pick) => void, onCamera?: () => void}} [listeners]
   */
  constructor(canvas, map, listeners = {}) {
    this.canvas = canvas;
    this.map = map;
    /** @type {string | null} */
    this.following = null;
    canvas.addEventListener("click", (event) => {
      listeners.onPick?.({ tile: [Math.floor(event.offsetX / 8), Math.floor(event.offsetY / 8)] });
    });
  }
  /** @param {Scene} _scene */
  draw(_scene) {}
  /** @param {string | null} name */
  follow(name) {
    this.following = name;
  }
  /** @param {number} _x @param {number} _y */
  centreOn(_x, _y) {}
  fit() {}
  /** @param {number} _factor */
  zoomBy(_factor) {}
  /** @param {number} x @param {number} y @returns {{x: number, y: number}} */
  screenPosition(x, y) {
    return { x: (x + 0.5) * 8, y: (y + 0.5) * 8 };
  }
}
