// The page's icons, each one stroked path on a grid of 24.

import { h } from "./dom.js";

const PATHS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M7 5.5h2.5v13H7zM14.5 5.5H17v13h-2.5z",
  again: "M5 12a7 7 0 1 0 2.5-5.4L5 9m0-5v5h5",
  earlier: "M18 7v10l-8-5zM6 7v10",
  later: "M6 7v10l8-5zM18 7v10",
  back: "M14.5 6l-6 6 6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  follow: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 3v5M12 16v5M3 12h5M16 12h5",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 3v1M12 20v1M3 12h1M20 12h1M5.6 5.6l.7.7M17.7 17.7l.7.7M5.6 18.4l.7-.7M17.7 6.3l.7-.7",
  moon: "M19 14.5A8 8 0 0 1 9.5 5a7.6 7.6 0 1 0 9.5 9.5z",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  h(`svg.icon.${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
