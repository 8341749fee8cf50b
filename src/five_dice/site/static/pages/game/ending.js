/** All of the solo game that can wait until the first dice are shown: above all, its end. */

import { remindOfBackup } from "./backup-reminder.js";
import { endPanel } from "./end-panel.js";
import { tellOnceOffline } from "./offline-news.js";
import { flourish } from "../../board/flourish.js";
import { request } from "../../python/requests.js";
import { find, findAll, loadStyles } from "../../ui/dom.js";

/** @import { GameView } from "../../views.js" */

const QUIET_MILLISECONDS = 120;

/** @type {HTMLElement | null} */
let panel = null;
let leaving = new AbortController();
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
  if (panel) remindOfBackup(find(".story", panel)).catch(() => {});
}

/**
 * @param {GameView} view
 * @param {() => string} record
 */
export function showEnding(view, record) {
  if (panel) return;
  for (const stale of findAll(".stage, .travelling")) stale.remove();
  leaving = new AbortController();
  const byFinger = document.activeElement === document.body; // which wants no ring on a button
  panel = find("#tray").appendChild(endPanel(view, record(), leaving.signal));
  find("#game").classList.add("ended");
  scrollTo(0, 0);
  // Not Play again, which a second press of the key would take, nor a button below the verdict's
  // screenful, to which the page would scroll.
  const review = find(".review-game", panel);
  const inSight = review.getBoundingClientRect().bottom <= innerHeight;
  (inSight && !byFinger ? review : find("h2", panel)).focus();
}

export function removeEnding() {
  if (!panel) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.remove();
  panel = null;
  leaving.abort();
  find("#game").classList.remove("ended");
  if (!hadFocus) return;
  // Not a die or Roll, which a second press of the key would play.
  const dice = find("#throw .dice");
  dice.tabIndex = -1;
  dice.addEventListener("blur", () => dice.removeAttribute("tabindex"), { once: true });
  dice.focus();
}
