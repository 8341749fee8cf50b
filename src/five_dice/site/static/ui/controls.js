/** Touch, mouse and keys. A key only ever presses or focuses a button, so all three act alike. */

import { findAll, isEnabled } from "./dom.js";

const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 24;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/**
 * Soon after the first, and on the same button or spot.
 * @param {MouseEvent} tap
 * @param {Element} control
 * @param {{tap: MouseEvent, control: Element}} first
 */
function isSecondHalf(tap, control, first) {
  const limit = tap.detail > 1 ? DOUBLE_CLICK_MILLISECONDS : DOUBLE_TAP_MILLISECONDS;
  const moved = Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY);
  const near = control === first.control || moved < DOUBLE_TAP_PIXELS;
  return near && tap.timeStamp - first.tap.timeStamp < limit;
}

/**
 * Swallows presses on disabled buttons, and the second half of a double tap, whatever has come
 * under the finger since the first. A button with `data-quick` can be tapped at any speed.
 * @param {HTMLElement} root
 */
export function guardTaps(root) {
  /** @type {{tap: MouseEvent, control: Element} | null} */
  let last = null;
  /** @param {MouseEvent} tap */
  const guard = (tap) => {
    const control = /** @type {Element} */ (tap.target).closest("button, a");
    if (!control) return;
    const byPointer = tap.detail > 0;
    const double = byPointer && last !== null && isSecondHalf(tap, control, last);
    if (double || !isEnabled(control)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else {
      last = byPointer && !control.matches("[data-quick]") ? { tap, control } : null;
    }
  };
  root.addEventListener("click", guard, { capture: true });
  // A finger needs no focus on the board, and moving it there would delay the tap.
  let byFinger = false;
  root.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  root.addEventListener("mousedown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (byFinger && target.closest(".sheet, .throw")) event.preventDefault();
  });
  for (const other of ["change", "input", "keydown"]) {
    root.addEventListener(other, () => (last = null));
  }
}

/**
 * @param {HTMLElement} root
 * @param {(data: DOMStringMap) => void} act Gets the data attributes of the button pressed.
 */
export function onPress(root, act) {
  root.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    if (pressed) act(pressed.dataset);
  });
}

/**
 * Gives effect to each `aria-keyshortcuts` in `root`, and to the arrow keys.
 * @param {HTMLElement} root
 * @param {HTMLElement} listener Where the keys arrive.
 */
export function listenToKeys(root, listener = root) {
  listener.addEventListener("keydown", (event) => {
    const dialog = findAll("dialog[open]").at(-1);
    if (event.ctrlKey || event.metaKey || event.altKey || (dialog && !dialog.contains(root)))
      return;
    if (/** @type {Element} */ (event.target).matches("input, select, textarea")) return;
    const key = keyOf(event);
    const shortcut = findAll("[aria-keyshortcuts]", root).find(
      (control) =>
        control.getAttribute("aria-keyshortcuts") === key && !control.closest("[hidden]"),
    );
    const next = event.key in STEPS ? nextFocus(root, event.key) : undefined;
    if (shortcut || next || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (event.repeat) return;
    // Play has gone on, so a later Enter must not choose a level or start again.
    if (document.activeElement?.closest(".choices, .bar :is(a, button)")) shortcut?.focus();
    shortcut?.click();
    next?.focus();
  });
}

/**
 * By its place too: some keyboards need Shift for digits, and many have no Latin letters.
 * @param {KeyboardEvent} event
 */
function keyOf({ code, key }) {
  const byPlace = /^Digit\d$/.test(code) || (/^Key.$/.test(code) && !/^[ -~]$/.test(key));
  return byPlace ? code.slice(-1) : key.toUpperCase();
}

/**
 * Up and down go through the open boxes in order; left and right cross to the other column,
 * or move through a row of choices.
 * @param {HTMLElement} root
 * @param {string} arrow
 */
function nextFocus(root, arrow) {
  const from = /** @type {HTMLElement} */ (document.activeElement);
  const sideways = arrow === "ArrowLeft" || arrow === "ArrowRight";
  const choices = sideways && from.closest(".choices");
  const all = choices ? findAll("button", choices) : findAll("button.box", root);
  const at = all.indexOf(from);
  if (at >= 0 && !choices && sideways) {
    /** @param {HTMLElement} box */
    const distance = (box) => Math.abs(box.offsetTop - from.offsetTop);
    const across = all.filter((box) => isEnabled(box) && box.offsetLeft !== from.offsetLeft);
    if (across.length) return across.sort((a, b) => distance(a) - distance(b))[0];
  }
  const order = STEPS[arrow] > 0 ? all : all.reverse();
  const after = order.indexOf(from) + 1;
  return [...order.slice(after), ...order.slice(0, after)].find(isEnabled);
}
