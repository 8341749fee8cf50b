/** The finished games on this device. Each has a key of its own, so none can spoil another. */

import { deviceStore, uniqueName } from "./storage.js";

const GAME = "game:";
const TIME_DIGITS = 14;

/** Oldest first. */
export function gameKeys() {
  return deviceStore.keys(GAME);
}

/** @param {string} key */
export function timeOf(key) {
  return new Date(Number(key.slice(GAME.length, GAME.length + TIME_DIGITS)) || 0);
}

/** @param {number} time */
export function newKey(time) {
  return `${GAME}${String(time).padStart(TIME_DIGITS, "0")}-${uniqueName()}`;
}

/** Now, and after every other game even if the clock went back. */
export function nextTime() {
  return Math.max(Date.now(), ...gameKeys().map((key) => timeOf(key).getTime() + 1));
}
