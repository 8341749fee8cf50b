/** All of the solo game that can wait until the first dice are shown: above all, its end. */

import { remindOfBackup } from "./backup-reminder.js";
import { tellOnceOffline } from "./offline-news.js";
import { flourish } from "../../board/flourish.js";
import { whyMissing } from "../../device/site-facts.js";
import { request } from "../../python/requests.js";
import { button, element, find, findAll, loadStyles } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";

const QUIET_MILLISECONDS = 120;

/** @type {HTMLElement | null} */
let panel = null;
let preparing = 0;
let prepared = Promise.resolve();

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
  const timer = (preparing = setTimeout(
    () => (prepared = prepared.then(work)),
    QUIET_MILLISECONDS,
  ));
  // Quick play can outrun the worker; only the latest record is then worth its time.
  const work = async () => {
    const record = timer === preparing && recordSoFar();
    if (!record) return;
    try {
      await request("review.prepare", { record });
      await (await import("../../review/review-view.js")).styled();
    } catch {
      // The review says what is missing, if it is asked for.
    }
  };
}

/** @param {string} key Of a finished game. */
export function afterSaving(key) {
  // If this fails, the progress page makes up for it.
  setTimeout(() => request("progress.summarise", { key }).catch(() => {}), QUIET_MILLISECONDS);
  const advice = remindOfBackup();
  if (advice && panel) find("nav", panel).prepend(advice); // where it covers and moves nothing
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
