// People, as they are drawn.

/** @param {HTMLCanvasElement} _canvas @param {string} _name @param {number} _age */
export function portrait(_canvas, _name, _age) {}
