// The social graph at the playhead, or the path that a phrase has taken through it.

import { selection } from "../page/address.js";
import { h, memo } from "../page/dom.js";
import { empty, face, longList, moment, searchForm, section } from "../page/parts.js";
import { counted, firstName } from "../page/words.js";
import { playhead } from "../run/playhead.js";
import { run } from "../run/run.js";
import { spreadOf, tiesAt } from "../run/social.js";
import { countBy } from "../run/tracks.js";
import { graph } from "./graph.js";

/** @import {Learning} from "../run/social.js" */

const [keptTies, keptSpread] = [memo(), memo()];

/** @param {number} t */
function acquaintance(t) {
  const { size } = run.residents;
  const ties = tiesAt(t).filter(({ from, to }) => run.residents.has(from) && run.residents.has(to));
  const density = size > 1 ? (2 * ties.length) / (size * (size - 1)) : 0;
  return section(
    "Who knows whom",
    graph(ties),
    h("p.figure", {}, `${counted(ties.length, "pair")} who know each other · density ${density.toFixed(2)}`),
    h("p.note", {}, "A line thickens with each conversation. Move along the timeline to watch the town knit together."),
  );
}

/** @param {Learning} learning */
function learningRow({ t, person, from, how, text }) {
  const story = h("p", {}, h("b", {}, firstName(person)), ` ${how} `, from && `from ${firstName(from)} `, moment(t));
  return h("li.spoken", { key: person }, face(person), h("div", {}, story, text && h("p.note", {}, `“${text}”`)));
}

/** @param {Learning[]} learnings */
function spread(learnings) {
  const arrows = learnings.flatMap(({ from, person }) => (from ? { from, to: person, talks: 1 } : []));
  const reached = new Set(learnings.map(({ person }) => person).filter((name) => run.residents.has(name)));
  return section(
    "Who heard it from whom",
    graph(arrows, reached),
    h("p.figure", {}, `It has reached ${reached.size} of ${counted(run.residents.size, "person", "people")}`),
    learnings.length ? longList("spread", learnings, learningRow) : empty("Nobody has known or said those words yet."),
  );
}

export function ties() {
  const [{ history }, { t }, { q }] = [run, playhead, selection];
  const news = [
    history,
    q,
    ...[history.meetings, history.talks, history.lines, history.notable].map((list) => countBy(list, t)),
  ];
  return [
    searchForm("Trace a word or phrase", "Trace"),
    q ? spread(keptSpread(news, () => spreadOf(q, t))) : keptTies(news, () => acquaintance(t)),
  ];
}
