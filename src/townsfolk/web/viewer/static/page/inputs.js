// Sending what a user does. The past cannot be changed, so an input there offers a fork.

import { post, Refusal } from "../run/api.js";
import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { h } from "./dom.js";
import { ask, notify } from "./notices.js";
import { when } from "./words.js";

const NEAR = 15; // game seconds that the playhead may trail an input by

/** Does something on the server, and shows any refusal. @template T @param {() => Promise<T>} work */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message);
    return undefined;
  }
}

/** Sends an input, and goes to watch what comes of it. Returns the reply, if it was sent. @param {string} path @param {object} body */
export function stepIn(path, body) {
  return attempt(async () => {
    const at = Math.floor(playhead.t);
    if (!playhead.live && at < run.history.clock && !(await fork(at))) return undefined;
    const reply = await post(path, body);
    if (run.history.clock - playhead.t > NEAR) playhead.goLive();
    Object.assign(playhead, { live: true, playing: true });
    await run.sync();
    return reply;
  });
}

/** @param {number} at */
async function fork(at) {
  const { playing } = playhead;
  playhead.playing = false;
  const offer = `You are at ${when(at)}, and the town has already lived on to ${when(run.history.clock)}. A fork is a copy of the run that goes its own way from here. The original stays as it is.`;
  const agreed = await ask("Fork the town from here?", h("p", {}, offer), "Fork and step in", "Cancel");
  if (agreed) {
    const { file } = await post("fork", { at });
    await run.sync();
    notify(file ? `You are now in the fork, which is saved as ${file}.` : "You are now in the fork.");
  }
  playhead.playing = playing;
  return agreed;
}
