// A resident's inner life, fetched when it is first looked at, and again as a live run outgrows it.

import { get } from "./api.js";
import { playhead } from "./playhead.js";
import { run } from "./run.js";

/** @import {Mind, Resident, Thought} from "./types.js" */

const PATIENCE = 1500; // milliseconds between two requests for one file
const KEPT = 12;

/** @type {Map<string, {value: any, clock: number, again: number}>} */
const files = new Map();

/** What is held of a file: nothing, until it first arrives. @param {string} path */
function held(path) {
  const key = `${run.status.run} ${path}`;
  const file = files.get(key) ?? { value: undefined, clock: -Infinity, again: 0 };
  files.delete(key);
  files.set(key, file);
  if (files.size > KEPT) files.delete([...files.keys()][0]);
  if (file.clock < Math.min(playhead.t, run.history.clock) && file.again <= performance.now()) {
    const { clock } = run.history;
    file.again = Infinity;
    get(path)
      .then((value) => Object.assign(file, { value, clock }))
      .catch(() => {}) // it is asked for again
      .finally(() => (file.again = performance.now() + PATIENCE));
  }
  return file.value;
}

/** @param {Resident} person @returns {Mind | undefined} */
export const mindOf = (person) => held(`minds/${person.id}.json`);

/** @param {Resident} person @returns {Record<number, Thought> | undefined} */
export const thoughtsOf = (person) => held(`thoughts/${person.id}.json`);
