/** Paints the solo game: the shared board, and the levels and figures above it. */

import { createThrow } from "../../board/dice-row.js";
import { createSheet } from "../../board/score-sheet.js";
import { enable, find, findAll, setAttribute, setText } from "../../ui/dom.js";

const sheet = createSheet();
const dice = createThrow();
const levels = findAll("[data-level]");
const [total, round, target, best, said] = ["total", "round", "target", "best", "say"].map((id) =>
  find(`#${id}`),
);

/**
 * Lays out the empty board, which needs no Python and so can be done while that loads.
 * @param {any} spec
 */
export function drawBoard({ name, boxes, bonus, extra_bonus }) {
  /** @type {(box: any) => {id: string, label: string, upper: boolean}} */
  const line = ({ id, label, section }) => ({ id, label, upper: section === "upper" });
  sheet.draw(boxes.map(line), bonus > 0, extra_bonus > 0);
  setText(find("h1"), name);
  Object.assign(dice.node, { id: "throw", hidden: true });
  dice.roll.id = "roll";
  find(".bonus-line", sheet.node).id = "bonus";
  find("#tray").before(sheet.node);
  find("#tray").append(dice.node);
}

/**
 * @param {import("../../views.js").GameView} view
 * @param {boolean} moving Not for the first dice, which should just be there.
 */
export function paintBoard(view, moving) {
  setText(find("h1"), view.name);
  sheet.paint(view);
  dice.paint(view, moving ? view.thrown : []);
  dice.node.toggleAttribute("hidden", view.over);
  view.levels.forEach((level, at) => {
    setAttribute(levels[at], "aria-pressed", level.id === view.level);
    setText(find("span", levels[at]), level.target);
    enable(levels[at], true);
  });
  setText(total, view.total);
  setText(round, `${view.round} of ${view.rounds}`);
  setText(target, view.target);
  setText(best, view.best ?? "–");
  if (view.say) setText(said, view.say);
}
