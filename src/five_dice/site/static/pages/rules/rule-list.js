/** A list of rule sets. The chosen one shows what can be done with it. */

import { button, element } from "../../ui/dom.js";
import { openOverlay } from "../../ui/overlay.js";

/**
 * @typedef {object} Listed
 * @property {string} key
 * @property {string} name
 * @property {string} line
 * @property {boolean} chosen
 * @property {(() => unknown) | null} choose Null if the set cannot be played.
 * @property {Node[]} actions
 */

/**
 * @param {HTMLElement} list
 * @param {Listed[]} sets
 */
export function paintRuleSets(list, sets) {
  list.replaceChildren(...sets.map(item));
}

/**
 * @template {{name: string}} Start
 * @param {Start[]} starts
 * @returns {Promise<Start | undefined>}
 */
export async function askForStart(starts) {
  const { dialog, content, closed } = openOverlay("Start from", { small: true });
  const buttons = starts.map(({ name }, at) => button(name, () => dialog.close(String(at))));
  content.append(element("div", { class: "starts" }, ...buttons));
  await closed;
  return starts[parseInt(dialog.returnValue)];
}

/** @param {Listed} set */
function item({ key, name, line, chosen, choose, actions }) {
  const state = { "data-set": key, "aria-pressed": chosen, "aria-disabled": !choose };
  const pick = button("", () => choose?.(), state);
  const badge = chosen ? element("span", { class: "badge", "aria-hidden": true }, "Chosen") : "";
  pick.append(element("strong", {}, name), " ", badge, element("small", {}, line));
  const offered = chosen || !choose ? element("div", { class: "actions" }, ...actions) : "";
  return element("li", { class: "card" }, pick, offered);
}
