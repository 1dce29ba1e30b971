// What a person has concluded, each insight a tree down to the observations beneath it.

import { h } from "../page/dom.js";
import { empty, longList, moment, section } from "../page/parts.js";
import { firstName } from "../page/words.js";
import { playhead } from "../run/playhead.js";
import { next, upTo } from "../run/tracks.js";
import { memoryTree } from "./memory.js";

/** @import {Mind, Resident} from "../run/types.js" */

/** @param {Resident} person @param {Mind} mind */
export function reflections(person, mind) {
  const all = mind.memories.filter((memory) => memory.kind === "reflection");
  const [made, coming] = [upTo(all, playhead.t).reverse(), next(all, playhead.t)];
  const none = [
    empty(`${firstName(person.name)} has not reflected yet. People do once enough has happened to them.`),
    coming && h("p.empty", {}, "The first time is ", moment(coming.t)),
  ];
  return section("Insights", made.length ? longList("insights", made, (memory) => memoryTree(mind, memory)) : none);
}
