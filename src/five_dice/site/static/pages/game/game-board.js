/** Paints the solo game: the shared board, and the levels and figures above it. */

import { createThrow } from "../../board/dice-row.js";
import { createSheet } from "../../board/score-sheet.js";
import { tr } from "../../language/messages.js";
import { enable, find, findAll, setAttribute, setText } from "../../ui/dom.js";

const sheet = createSheet();
const dice = createThrow();
const levels = findAll("[data-level]");
const ids = ["rules-name", "total", "round", "target", "best", "say", "levels", "show-levels"];
const [name, total, round, target, best, said, choices, opener] = ids.map((id) => find(`#${id}`));
const way = find("#way span");
const warning = find("#level-warning");
let begun = false;

/** Lays out the board, whose dice stay hidden until they are painted. */
export function drawBoard() {
  Object.assign(dice.node, { id: "throw", hidden: true });
  dice.roll.id = "roll";
  find(".bonus-line", sheet.node).id = "bonus";
  find("#tray").before(sheet.node);
  find("#tray").append(dice.node);
  opener.addEventListener("click", () => showLevels(choices.hasAttribute("hidden")));
}

/** @param {import("../../views.js").GameView} view */
export function paintBoard(view) {
  setText(name, view.name);
  sheet.paint(view);
  dice.paint(view, view.thrown);
  dice.node.toggleAttribute("hidden", view.over);
  view.levels.forEach((level, at) => {
    setAttribute(levels[at], "aria-pressed", level.id === view.level);
    setText(find("span", levels[at]), level.target);
    enable(levels[at], true);
  });
  begun = view.begun;
  showLevels(!begun);
  setText(total, view.total);
  setText(round, tr("{round} of {rounds}", { round: view.round, rounds: view.rounds }));
  setText(target, view.target);
  setText(best, view.best ?? "–");
  way.style.scale = `${Math.min(1, view.total / view.target)} 1`;
  if (view.say) setText(said, view.say);
}

/**
 * Once a game has begun the levels are behind the target, where no slip can reach them.
 * @param {boolean} shown
 */
function showLevels(shown) {
  if (!shown && choices.contains(document.activeElement)) opener.focus();
  choices.toggleAttribute("hidden", !shown);
  warning.toggleAttribute("hidden", !(shown && begun));
  setAttribute(opener, "aria-expanded", shown);
}
