/** A box's label where Python is not at hand: `core/game/names.py` says which are translated. */

import { trc } from "./messages.js";

/**
 * @param {{id: string, label: string}} box
 * @param {{label: string}[]} boxes All of the sheet's.
 * @param {string} germanSheet
 */
export function shownLabel({ id, label }, boxes, germanSheet) {
  const german = id === "chance" && boxes.some((box) => box.label === germanSheet);
  return german ? label : trc(`box ${id}`, label);
}
