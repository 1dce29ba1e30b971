// A pen: the few flat shapes that all the art is made of.

/** @import {Context} from "./types.js" */

/** Figures and furniture are drawn in units of which a tile has this many. */
export const UNITS = 32;
export const FONT = 'ui-rounded, "Segoe UI", system-ui, sans-serif';
export const INK = "#3d2f28";
export const SHADOW = "#2a1c1430";

export class Pen {
  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** @type {(colour: string, x: number, y: number, width: number, height: number, radius?: number) => void} */
  box(colour, x, y, width, height, radius = 0) {
    const { context } = this;
    context.fillStyle = colour;
    if (!radius) return context.fillRect(x, y, width, height);
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  }

  /** @type {(colour: string, x: number, y: number, across: number, down?: number) => void} */
  oval(colour, x, y, across, down = across) {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    context.fill();
  }

  /** @param {string} colour @param {...number} points x, y, x, y, ... */
  shape(colour, ...points) {
    this.#trace(points);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** @param {string} colour @param {number} width @param {...number} points x, y, x, y, ... */
  line(colour, width, ...points) {
    const { context } = this;
    this.#trace(points);
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineCap = context.lineJoin = "round";
    context.stroke();
  }

  /** @type {(colour: string, font: string, words: string, x: number, y: number) => void} */
  text(colour, font, words, x, y) {
    const { context } = this;
    context.fillStyle = colour;
    context.font = font;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillText(words, x, y);
  }

  /** Draw with the origin moved and scaled. @type {(x: number, y: number, scale: number, draw: (pen: Pen) => void) => void} */
  at(x, y, scale, draw) {
    const { context } = this;
    context.save();
    context.transform(scale, 0, 0, scale, x, y);
    draw(this);
    context.restore();
  }

  /** @param {number[]} points */
  #trace(points) {
    this.context.beginPath();
    for (let i = 0; i < points.length; i += 2) this.context.lineTo(points[i] ?? 0, points[i + 1] ?? 0);
  }
}

/** @param {HTMLCanvasElement} canvas */
export const penOn = (canvas) => new Pen(/** @type {Context} */ (canvas.getContext("2d")));

/** A new picture of this many pixels. @param {number} width @param {number} height @param {(pen: Pen) => void} draw */
export function picture(width, height, draw) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  draw(penOn(canvas));
  return canvas;
}

/** A colour part of the way between two others, all as #rrggbb. @param {string} from @param {string} to @param {number} share */
export function mix(from, to, share) {
  const channel = (/** @type {number} */ i) => {
    const [a, b] = [parseInt(from.slice(i, i + 2), 16), parseInt(to.slice(i, i + 2), 16)];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, "0");
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

/** @param {string} colour */
export const darker = (colour, share = 0.22) => mix(colour, "#2e1a1c", share);
/** @param {string} colour */
export const lighter = (colour, share = 0.25) => mix(colour, "#fffaea", share);
