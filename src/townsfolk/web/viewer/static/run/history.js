// All that has happened in the town. The page holds it whole, so that any moment is a look-up away.

import { latest, Tracks, upTo } from "./tracks.js";

/** @import {Action, Change, Events, Line, Meeting, Notable, Player, Spot, Talk, Walk} from "./types.js" */
/** @typedef {Line & {end: number}} Speech A line, with the moment at which its bubble goes. */

const LONGEST_LINE = 45; // in game seconds

/** @param {Spot} spot */
export const addressOf = ({ place, room, object }) => `${place}:${room}:${object}`;

export class History {
  seq = 0;
  clock = 0;
  /** @type {Tracks<Walk>} */ walks = new Tracks();
  /** @type {Tracks<Action>} */ actions = new Tracks();
  /** @type {Tracks<Change>} */ objects = new Tracks();
  /** @type {Tracks<Player>} */ players = new Tracks();
  /** @type {Speech[]} */ lines = [];
  /** @type {Line[]} The first line of each conversation. */ openings = [];
  /** @type {Talk[]} */ talks = [];
  /** @type {Meeting[]} */ meetings = [];
  /** @type {Notable[]} */ notable = [];
  /** @type {{t: number, end: number}[]} While everyone is asleep. */ nights = [];
  /** @type {Set<string>} */ #awake = new Set();
  /** @type {Map<number, Speech>} The last line of each conversation. */ #lastLines = new Map();

  /** @param {Events} events */
  add(events) {
    for (const walk of events.walks) this.walks.add(walk.person, walk);
    for (const change of events.objects) this.objects.add(addressOf(change), change);
    for (const player of events.players) this.players.add(player.person, player);
    for (const action of events.actions) this.#act(action);
    for (const line of events.lines) this.#say({ ...line, end: line.t + LONGEST_LINE });
    this.talks = this.talks.concat(events.talks);
    this.meetings = this.meetings.concat(events.meetings);
    this.notable = this.notable.concat(events.notable);
    this.seq = events.seq;
    this.clock = events.clock;
  }

  /** The lines being spoken at a moment. @param {number} t */
  speech(t) {
    return upTo(this.lines, t, 500).filter((line) => t < line.end);
  }

  /** The quiet night that a moment lies in, if any. @param {number} t */
  night(t) {
    const night = latest(this.nights, t);
    return night && t < night.end ? night : undefined;
  }

  /** @param {Action} action */
  #act(action) {
    this.actions.add(action.person, action);
    const night = this.night(action.t);
    const visitor = this.players.at(action.person, action.t)?.visitor;
    if (action.doing === "sleep" || visitor) this.#awake.delete(action.person);
    else this.#awake.add(action.person);
    if (night && this.#awake.size) night.end = action.t;
    if (!night && !this.#awake.size) this.nights.push({ t: action.t, end: Infinity });
  }

  /** @param {Speech} line */
  #say(line) {
    const before = this.#lastLines.get(line.conversation);
    if (before) before.end = Math.min(before.end, line.t);
    else this.openings.push(line);
    this.#lastLines.set(line.conversation, line);
    this.lines.push(line);
  }
}
