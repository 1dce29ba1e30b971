// What the page has to say for itself: a passing notice, or a question in a dialog.

import { byId, h, patch } from "./dom.js";

/** @import {Child} from "./dom.js" */

let fading = 0;

/** @param {string} text */
export function notify(text) {
  patch(byId("notice"), h("p", {}, text));
  clearTimeout(fading);
  fading = setTimeout(() => patch(byId("notice")), 7000);
}

/** @param {string} title @param {Child} body @param {string} yes @param {string} no @returns {Promise<boolean>} */
export function ask(title, body, yes, no = "") {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const buttons = [no && h("button.plain", {}, no), h("button.solid", { value: "yes", autofocus: true }, yes)];
  patch(dialog, h("h2", { id: "dialog-title" }, title), body, h("form", { method: "dialog" }, buttons));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
