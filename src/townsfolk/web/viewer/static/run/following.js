// Following a live run: ask for its news, and hold it to the playhead so that it stays within reach.

import { post } from "./api.js";
import { playhead } from "./playhead.js";
import { run } from "./run.js";

const LONGEST_LEAD = 1800; // in game seconds

export async function follow() {
  let holding = false;
  while (run.status.state !== "static") {
    // Someone who is played must answer to the keys at once, so the run keeps closer.
    const [wait, lead] = run.status.playing.length ? [0.15, 0.6] : [0.5, 2];
    await new Promise((resolve) => setTimeout(resolve, wait * 1000));
    const hold = run.status.control && playhead.live && run.going && !document.hidden;
    const until = Math.ceil(playhead.t + Math.min(lead * playhead.rate, LONGEST_LEAD));
    // A failure shows as `run.fault`, and the next round tries again.
    if (hold || holding) await post("follow", { until: hold ? until : null }).catch(() => {});
    holding = hold;
    await run.sync().catch(() => {});
  }
}
