// Whom a person knows, and how they came to.

import { empty, longList, personRow, section } from "../page/parts.js";
import { counted, when } from "../page/words.js";
import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { talkCounter } from "../run/social.js";
import { upTo } from "../run/tracks.js";

/** @import {Meeting, Resident} from "../run/types.js" */

/** @param {Resident} person */
export function knows({ name }) {
  const talks = talkCounter(playhead.t);
  const meetings = upTo(run.history.meetings, playhead.t).filter(({ person }) => person === name);
  meetings.sort((a, b) => talks(name, b.other) - talks(name, a.other));
  /** @param {Meeting} meeting */
  function row({ t, other, how }) {
    const since = { seed: "From the start", talk: `Met ${when(t)}`, overheard: `Overheard ${when(t)}` }[how];
    return personRow(other, [since, talks(name, other) > 0 && ` · ${counted(talks(name, other), "conversation")}`]);
  }
  return section("Acquaintances", meetings.length ? longList("people", meetings, row) : empty("Nobody yet."));
}
