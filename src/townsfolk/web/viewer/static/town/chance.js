// Variety without randomness: the same tile or name always looks the same.

/** A number in [0, 1) fixed by three integers. @param {number} x @param {number} y */
export function noise(x, y, salt = 0) {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** A repeatable stream of numbers in [0, 1) for a text. @param {string} text */
export function dice(text) {
  let seed = 0;
  let rolls = 0;
  for (let i = 0; i < text.length; i++) seed = (Math.imul(seed, 31) + text.charCodeAt(i)) | 0;
  return () => noise(seed, rolls++);
}

/** @template T @param {readonly T[]} options @param {number} roll In [0, 1). */
export const choose = (options, roll) => /** @type {T} */ (options[Math.floor(roll * options.length)]);
