/** The core's sentences, whose dice are drawn as dice; and the link to a lesson. */

import { smallDice } from "../board/dice-row.js";
import { tr } from "../language/messages.js";
import { element } from "../ui/dom.js";

/** @typedef {Array<string | number[]>} Pieces */

/** @param {Pieces} pieces */
export function sentence(pieces) {
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const dice = smallDice(piece);
    dice.setAttribute("aria-label", piece.join(" "));
    dice.style.verticalAlign = "-0.25em";
    for (const die of /** @type {HTMLCollectionOf<HTMLElement>} */ (dice.children)) {
      die.style.width = die.style.height = "1.2em";
    }
    return dice;
  });
}

/** @param {Pieces} pieces */
export function spoken(pieces) {
  return pieces.map((piece) => (typeof piece === "string" ? piece : piece.join(" "))).join("");
}

/**
 * It opens in a new tab, since leaving would end a review or a run.
 * @param {import("../views.js").LessonLink} lesson
 */
export function lessonLink({ title, address }) {
  return element("a", { href: address, target: "_blank" }, tr("Lesson: {title}", { title }));
}
