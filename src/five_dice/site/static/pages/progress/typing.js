/** The box for typing in a game. What it holds outlives a reload. */

import { deviceStore } from "../../device/storage.js";
import { find } from "../../ui/dom.js";

/** The format is that of `core/app/stored/typed_game.py`. */
const KEY = "typed-game";
export const LONGEST_DRAFT = 100000;

const typed = /** @type {HTMLTextAreaElement} */ (find("#typed"));
const typing = /** @type {HTMLDetailsElement} */ (find("#typing"));

export function startTyping() {
  typed.addEventListener("input", keepDraft);
  showDraft();
  addEventListener("hashchange", openIfLinked);
  openIfLinked();
}

function openIfLinked() {
  if (location.hash !== "#typing") return;
  typing.open = true;
  typing.scrollIntoView({ block: "nearest" });
}

export function showDraft() {
  try {
    const { text } = JSON.parse(deviceStore.read(KEY) ?? "{}");
    typed.value = typeof text === "string" ? text : "";
  } catch {
    typed.value = "";
  }
  if (typed.value) typing.open = true;
}

export function typedText() {
  return typed.value;
}

/** @param {string} text It is kept elsewhere, so it becomes a draft only once it is changed. */
export function setTypedText(text) {
  typed.value = text;
  deviceStore.remove(KEY);
}

/** @param {number} number From 1. */
export function selectLine(number) {
  const lines = typed.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  typing.open = true;
  // A browser does not scroll to a selection, so measure how far down the line is.
  const whole = typed.value;
  typed.value = lines.slice(0, number).join("\n");
  const depth = typed.scrollHeight;
  typed.value = whole;
  typed.focus({ preventScroll: true });
  typed.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  typed.scrollTop = depth > typed.clientHeight ? depth - typed.clientHeight / 2 : 0;
  typed.scrollIntoView({ block: "nearest" });
}

function keepDraft() {
  const text = typed.value;
  if (!text.trim() || text.length > LONGEST_DRAFT) deviceStore.remove(KEY);
  else deviceStore.write(KEY, JSON.stringify({ version: 1, text }));
}
