// Who knows whom at a moment, and how a phrase has travelled between them.

import { run } from "./run.js";
import { upTo } from "./tracks.js";

/** @typedef {{from: string, to: string, talks: number}} Tie */
/** @typedef {{t: number, person: string, from?: string, how: string, text?: string}} Learning */

/** @param {string[]} names */
const pair = (names) => names.toSorted().join("\n");

/** Counts the conversations of any two people. @param {number} t @returns {(a: string, b: string) => number} */
export function talkCounter(t) {
  const counts = new Map();
  for (const { people } of upTo(run.history.talks, t)) counts.set(pair(people), (counts.get(pair(people)) ?? 0) + 1);
  return (a, b) => counts.get(pair([a, b])) ?? 0;
}

/** The pairs who both know of each other, which is the paper's measure. @param {number} t @returns {Tie[]} */
export function tiesAt(t) {
  const talks = talkCounter(t);
  const oneWay = new Set();
  const ties = [];
  for (const { person, other } of upTo(run.history.meetings, t)) {
    if (oneWay.has(`${other}\n${person}`)) ties.push({ from: person, to: other, talks: talks(person, other) });
    oneWay.add(`${person}\n${other}`);
  }
  return ties;
}

/** How each person first came by a phrase, in order of time. @param {string} phrase @param {number} t */
export function spreadOf(phrase, t) {
  const { history, town } = run;
  const wanted = phrase.toLowerCase();
  /** @param {string} text */
  const holds = (text) => text.toLowerCase().includes(wanted);
  /** @type {Learning[]} */
  const learnings = [];
  for (const { name, about } of town.people) {
    if (holds(about)) learnings.push({ t: town.start, person: name, how: "knew it from the start" });
  }
  for (const event of upTo(history.notable, t)) {
    if (event.kind === "whisper" && holds(event.text)) learnings.push({ ...event, how: "had it from an inner voice" });
    if (event.kind === "news" && holds(event.text)) learnings.push({ ...event, how: "had it from an event" });
  }
  for (const line of upTo(history.lines, t).filter((line) => holds(line.text))) {
    learnings.push({ ...line, how: "brought it up" });
    for (const person of line.listeners) {
      const how = person === line.to ? "heard it" : "overheard it";
      learnings.push({ ...line, person, from: line.person, how });
    }
  }
  const known = new Set();
  return learnings.sort((a, b) => a.t - b.t).filter(({ person }) => !known.has(person) && known.add(person));
}
