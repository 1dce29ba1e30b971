// Times, names and numbers, as the page writes them.

import { run } from "../run/run.js";

export const DAY = 86400;

/** @param {Intl.DateTimeFormatOptions} options @returns {(t: number) => string} */
function format(options) {
  const formatter = new Intl.DateTimeFormat("en-GB", { ...options, timeZone: "UTC" });
  return (t) => formatter.format(Date.parse(run.town.date) + t * 1000);
}

export const clock = format({ hour: "2-digit", minute: "2-digit" });
export const weekday = format({ weekday: "short" });
export const date = format({ weekday: "long", day: "numeric", month: "long" });

/** @param {number} t */
export const when = (t) => `${weekday(t)} ${clock(t)}`;

/** @param {string} name */
export const firstName = (name) => (run.residents.has(name) ? name.split(" ")[0] : name);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
