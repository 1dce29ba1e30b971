// Lists in order of time, and what stood in them at a moment.

/** How many of the events have happened by `t`. @param {{t: number}[]} events @param {number} t */
export function countBy(events, t) {
  let [low, high] = [0, events.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (events[middle].t <= t) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @template {{t: number}} T @param {T[]} events @param {number} t @param {number} most @returns {T[]} */
export function upTo(events, t, most = Infinity) {
  const count = countBy(events, t);
  return events.slice(Math.max(0, count - most), count);
}

/** @template {{t: number}} T @param {T[]} events @param {number} t @returns {T | undefined} */
export const latest = (events, t) => events[countBy(events, t) - 1];

/** @template {{t: number}} T @param {T[]} events @param {number} t @returns {T | undefined} */
export const next = (events, t) => events[countBy(events, t)];

/** One list for each person or object. @template {{t: number}} T */
export class Tracks {
  /** @type {Map<string, T[]>} */
  lists = new Map();

  /** @param {string} key @param {T} event */
  add(key, event) {
    if (!this.lists.get(key)?.push(event)) this.lists.set(key, [event]);
  }

  /** @param {string} key */
  of(key) {
    return this.lists.get(key) ?? [];
  }

  /** @param {string} key @param {number} t */
  at(key, t) {
    return latest(this.of(key), t);
  }
}
