/** What every page starts with: the Menu, Back, the guard against double taps, and offline use. */

import { followBack, leaveFor, showDialog } from "./back.js";
import { guardTaps } from "./controls.js";
import { causeOf, find, setText } from "./dom.js";
import { soundIsOn, switchSound } from "../board/sound.js";
import { keepOffline } from "../device/offline.js";
import { rulesInForce } from "../device/rule-choice.js";
import { claimTab } from "../device/tab.js";
import { offerLanguages } from "../language/menu.js";
import { tr } from "../language/messages.js";

/**
 * @param {Promise<unknown>} shown Nothing is fetched for offline use before this settles.
 * @param {{claim?: boolean}} options Without a claim, the page never touches the tab's game.
 * @returns {Promise<unknown>} Settles once the tab's own store may be read.
 */
export function startFrame(shown = Promise.resolve(), { claim = true } = {}) {
  guardTaps(document.body);
  followBack();
  document.addEventListener("click", followLink);
  const menu = /** @type {HTMLDialogElement} */ (find("#menu"));
  const sound = /** @type {HTMLInputElement} */ (find("#sound"));
  find("#open-menu").addEventListener("click", () => {
    sound.checked = soundIsOn();
    showDialog(menu);
  });
  sound.addEventListener("change", () => switchSound(sound.checked));
  offerLanguages(/** @type {HTMLSelectElement} */ (find("#language")));
  const help = document.querySelector(".bar > .help");
  help?.setAttribute("href", `help.html?from=${document.body.dataset.page}`);
  rulesInForce(); // any address may choose them
  find("#close-menu").addEventListener("click", () => menu.close());
  Promise.allSettled([shown]).then(() => keepOffline());
  return claim ? claimTab() : Promise.resolve();
}

/** @param {unknown} error Shown in place of the word that the page is loading. */
export function showFailedStart(error) {
  const text = tr("The page could not start: {cause}.", { cause: causeOf(error) });
  setText(find("#loading-text"), text);
  find("#loading").classList.add("failed");
}

/** @param {MouseEvent} click */
function followLink(click) {
  const link = /** @type {Element} */ (click.target).closest("dialog a[href]");
  const elsewhere = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (!(link instanceof HTMLAnchorElement) || elsewhere || click.defaultPrevented) return;
  if (link.target || link.hasAttribute("download")) return;
  click.preventDefault();
  if (link.hasAttribute("aria-current")) link.closest("dialog")?.close();
  else leaveFor(link.href);
}
