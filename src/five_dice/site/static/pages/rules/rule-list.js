/** A list of rule sets. The chosen one shows what can be done with it. */

import { button, element } from "../../ui/dom.js";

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

/** @param {Listed} set */
function item({ key, name, line, chosen, choose, actions }) {
  const state = { "data-set": key, "aria-pressed": chosen, "aria-disabled": !choose };
  const pick = button("", () => choose?.(), state);
  const badge = chosen ? element("span", { class: "badge", "aria-hidden": true }, "Chosen") : "";
  pick.append(element("strong", {}, name), " ", badge, element("small", {}, line));
  const offered = chosen || !choose ? element("div", { class: "actions" }, ...actions) : "";
  return element("li", { class: "card" }, pick, offered);
}
