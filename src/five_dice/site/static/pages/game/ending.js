/** All of the solo game that can wait until the first dice are shown: above all, its end. */

import { guardKeepsakes } from "./keepsakes.js";
import { tellOnceOffline } from "./offline-news.js";
import { flourish } from "../../board/flourish.js";
import { keepGame, summariseGame } from "../../device/finished-games.js";
import { whyMissing } from "../../device/site-facts.js";
import { button, element, find, findAll, loadStyles } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";

const QUIET_MILLISECONDS = 120;

/** @type {HTMLElement | null} */
let panel = null;
let preparing = 0;

export async function styled() {
  await loadStyles(new URL("ending.css", import.meta.url));
  tellOnceOffline();
}

/**
 * @param {string[]} flourishes
 * @param {Element} game
 */
export function cheer(flourishes, game) {
  for (const kind of flourishes) flourish(kind, game);
}

/**
 * Has the worker get the review ready, between taps. Nothing of it is shown.
 * @param {() => string | null} recordSoFar
 */
export function prepare(recordSoFar) {
  clearTimeout(preparing);
  preparing = setTimeout(() => {
    const record = recordSoFar();
    if (!record) return;
    import("../../review/prepare.js").then(
      ({ prepareReview }) => prepareReview(record),
      () => {}, // the review says so, if it is asked for
    );
  }, QUIET_MILLISECONDS);
}

/**
 * Adds the game to the finished ones.
 * @param {string} stored
 * @returns {boolean} Whether it was kept.
 */
export function countGame(stored) {
  const key = keepGame(stored);
  if (!key) return false;
  // If this fails, the progress page makes up for it.
  setTimeout(() => summariseGame(key).catch(() => {}), QUIET_MILLISECONDS);
  const advice = guardKeepsakes();
  if (advice && panel) find("nav", panel).prepend(advice); // where it covers and moves nothing
  return true;
}

/**
 * @param {import("../../views.js").GameView} view
 * @param {() => string} record
 */
export function showEnding(view, record) {
  if (panel) return;
  for (const stale of findAll(".stage")) stale.remove();
  panel = find("#tray").appendChild(endPanel(view, record));
  find(".primary", panel).focus();
}

export function removeEnding() {
  if (!panel) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.remove();
  panel = null;
  if (!hadFocus) return;
  // Not a die or Roll, which a second press of the key would play.
  const dice = find("#throw .dice");
  dice.tabIndex = -1;
  dice.addEventListener("blur", () => dice.removeAttribute("tabindex"), { once: true });
  dice.focus();
}

/** @param {string} record */
async function review(record) {
  const view = await import("../../review/review-view.js").catch(() => null);
  if (view) await view.openReview(record);
  else say(`${whyMissing("The review").message}. Reload the page: the game will still be here.`);
}

/**
 * @param {import("../../views.js").GameView} view
 * @param {() => string} record
 */
function endPanel({ won, total, target, new_best: newBest }, record) {
  const verdict = element(
    "div",
    { class: "verdict" },
    element("h2", {}, won ? "You won!" : "You lost"),
    element("p", {}, element("span", { class: "unseen" }, `Total ${total}. `), `Target ${target}`),
    element("p", { class: "final", "aria-hidden": true }, String(total)),
    newBest ? element("strong", { class: "rosette" }, "New best") : "",
  );
  return element(
    "section",
    { class: `ending ${won ? "won" : "lost"}${newBest ? " best" : ""}`, "aria-label": "Game over" },
    verdict,
    element(
      "div",
      { class: "actions" },
      button("Review", () => review(record()), { class: "primary" }),
      element("button", { type: "button", "data-act": "new" }, "Play again"),
    ),
    element(
      "nav",
      { "aria-label": "What next" },
      element("a", { href: "practice.html" }, "Practice"),
      element("a", { href: "progress.html" }, "Progress"),
    ),
  );
}
