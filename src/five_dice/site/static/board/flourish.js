/** A brief cheer for the bonus, five alike or a win. Taps go straight through it. */

import { STILL } from "./dice-row.js";
import { sound } from "./sound.js";
import { tr } from "../language/messages.js";
import { element, loadStyles } from "../ui/dom.js";

const styled = loadStyles(new URL("flourish.css", import.meta.url)).then(Boolean, () => false);

const CHEERS = {
  bonus: { from: ".tally", words: tr("Bonus!"), pieces: 12, reach: 90 },
  "five-alike": { from: ".roll", words: tr("Five alike!"), pieces: 18, reach: 220 },
  win: { from: ".ending .actions, .tray", words: "", pieces: 40, reach: 480 },
};
const MILLISECONDS = 1200;

/**
 * Under reduced motion only the words show, and they stand still.
 * @param {string} kind One of the core's flourishes.
 * @param {Element} root Holds the board.
 * @param {string} [ownWords] In place of the usual ones.
 */
export async function flourish(kind, root, ownWords) {
  sound(kind === "win" ? "win" : "cheer");
  if (!(await styled)) return;
  const { from, words, pieces, reach } = CHEERS[/** @type {keyof typeof CHEERS} */ (kind)];
  const { x, y, width, height } = (root.querySelector(from) ?? root).getBoundingClientRect();
  const burst = element("div", { class: "flourish", "data-kind": kind, "aria-hidden": true });
  burst.style.translate = `${x + width / 2}px ${y + height / 2}px`;
  if (words) burst.append(element("b", {}, ownWords ?? words));
  root.append(element("div", { class: "stage" }, burst));
  setTimeout(() => burst.parentElement?.remove(), MILLISECONDS);
  if (STILL.matches) return;
  for (let count = 0; count < pieces; count++) {
    fly(burst.appendChild(element("i")), (count + 0.5) / pieces, reach * (0.5 + Math.random() / 2));
  }
}

/**
 * @param {HTMLElement} piece
 * @param {number} share How far round the fan it flies, from 0 to 1.
 * @param {number} reach
 */
function fly(piece, share, reach) {
  const angle = Math.PI * (0.15 + 0.7 * share);
  const [x, y] = [reach * Math.cos(angle) * 0.8, -reach * Math.sin(angle)];
  piece.animate(
    [
      { transform: "scale(0.4)", opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
      { transform: `translate(${x}px, ${y}px) rotate(${3 * x}deg)`, opacity: 1, easing: "ease-in" },
      { transform: `translate(${1.2 * x}px, ${0.6 * y}px) rotate(${5 * x}deg)`, opacity: 0 },
    ],
    MILLISECONDS,
  );
}
