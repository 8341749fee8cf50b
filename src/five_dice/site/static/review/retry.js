/** A mistake as a puzzle: choose again, and see what that choice costs. Nothing is stored. */

import { listenToKeys, onPress } from "../ui/controls.js";
import { button, element, enable, setText } from "../ui/dom.js";
import { openOverlay } from "../ui/overlay.js";
import { sheetToPlay } from "../board/pictures.js";

/** @import { Card, Verdict } from "../views.js" */

/**
 * @param {Verdict} verdict
 * @param {string[]} reasons The move's, then the best move's if that is another.
 */
export function comparison(verdict, reasons) {
  const moves = [`You: ${verdict.yours}`, `Best: ${verdict.best}`];
  return element(
    "dl",
    { class: "comparison" },
    ...reasons.flatMap((reason, at) => [element("dt", {}, moves[at]), element("dd", {}, reason)]),
  );
}

/**
 * @param {import("../python/coach.js").Coach} coach
 * @param {string} record
 * @param {number[]} mistakes
 * @param {number} first Which of them to start with.
 */
export function openRetry(coach, record, mistakes, first) {
  const { dialog, heading, content } = openOverlay("Retry");

  /** @param {number} at */
  async function pose(at) {
    const asked = { record, number: mistakes[at] };
    const card = await coach.ask("review.card", { ...asked });
    const result = element("div", { class: "result", role: "status" });
    const board = puzzle(card, async (move) => {
      const verdict = await coach.ask("review.retry", { ...asked, ...move });
      const cost = element("strong", { class: verdict.mistake ? "cost" : "right" }, verdict.cost);
      // After a wrong try the best move stays folded away, so that one can try again.
      const parts = [element("p", {}, cost), comparison(verdict, verdict.reason.slice(0, 1))];
      const answer = element("details", {}, element("summary", {}, "Show the best move"));
      answer.append(element("p", {}, `${verdict.best}. ${verdict.reason.at(-1)}`));
      result.replaceChildren(...parts, verdict.reason.length > 1 ? answer : "");
      result.scrollIntoView({ block: "nearest" });
    });
    const last = at === mistakes.length - 1;
    const onward = last ? button("Done", () => dialog.close()) : button("Next", () => pose(at + 1));
    heading.focus();
    setText(heading, `Retry ${at + 1} of ${mistakes.length}`);
    content.replaceChildren(board, result, element("div", { class: "actions" }, onward));
  }

  listenToKeys(content, dialog);
  pose(first);
}

/**
 * @param {Card} card
 * @param {(move: {keep: number[]} | {box: string}) => void} choose
 */
function puzzle({ title, position, goal }, choose) {
  const held = position.dice.map(() => false);
  const canRoll = position.rolls_left > 0;
  const dice = position.dice.map((face, place) => {
    const names = { "aria-label": `Die ${place + 1}: ${face}`, "aria-keyshortcuts": place + 1 };
    const state = { "aria-pressed": false, "aria-disabled": !canRoll, "data-die": place };
    return element("button", {
      type: "button",
      class: "die",
      "data-face": face,
      ...names,
      ...state,
    });
  });
  const keep = () => choose({ keep: position.dice.filter((_, place) => held[place]) });
  const roll = button(`Roll (${position.rolls_left} left)`, keep, {
    class: "primary roll",
    "aria-keyshortcuts": "R",
    "aria-disabled": !canRoll,
  });
  const board = element(
    "div",
    { class: "puzzle" },
    element("p", {}, `${title}. ${goal}`),
    sheetToPlay(position),
    element("p", { class: "bonus-line" }, position.bonus),
    element("div", { class: "dice", role: "group", "aria-label": "Dice" }, ...dice),
    roll,
  );
  onPress(board, ({ die, box }) => {
    if (box) choose({ box });
    if (!die) return;
    const place = Number(die);
    held[place] = !held[place];
    dice[place].setAttribute("aria-pressed", String(held[place]));
    enable(roll, held.includes(false));
  });
  return board;
}
