/** The finished games on this device. Each has a key of its own, so none can spoil another. */

import { deviceStore, uniqueName } from "./storage.js";

const GAME = "game:";
const TIME_DIGITS = 14;

/** Under each rule set. `core/app/stored/finished_game.py` has this, and the format. */
export const GAMES_KEPT = 200;

/** Oldest first. */
export function gameKeys() {
  return deviceStore.keys(GAME);
}

/** @returns {[string, string][]} Each key and its text, oldest first. */
export function storedGames() {
  return gameKeys().map((key) => [key, deviceStore.read(key) ?? ""]);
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

/**
 * @param {string} text
 * @returns {string | null} Its key, if it could be kept.
 */
export function keepGame(text) {
  const key = newKey(nextTime());
  if (!deviceStore.write(key, text)) return null;
  if (gameKeys().length > GAMES_KEPT) tooOld(storedGames()).forEach(deviceStore.remove);
  return key;
}

/**
 * @param {[string, string][]} games
 * @returns {string[]} The keys of those that are not among the last of their rule set.
 */
export function tooOld(games) {
  /** @type {Map<unknown, string[]>} */
  const sets = new Map();
  for (const [key, text] of games) {
    const rules = fingerprintIn(text);
    if (!sets.get(rules)?.push(key)) sets.set(rules, [key]);
  }
  return [...sets.values()].flatMap((keys) => keys.sort().slice(0, -GAMES_KEPT));
}

/** @param {string} text */
function fingerprintIn(text) {
  try {
    return JSON.parse(text).fingerprint;
  } catch {
    return undefined;
  }
}

/**
 * Adds the summary of its review to a stored game.
 * @param {string} key
 * @param {{opened?: boolean, signal?: AbortSignal}} options `opened`: its review was just shown.
 */
export async function summariseGame(key, { opened = false, signal } = {}) {
  const stored = deviceStore.read(key);
  if (stored === null) return;
  const { startCoach } = await import("../python/coach.js");
  const summarised = await startCoach().ask("progress.summarise", { stored, opened }, { signal });
  if (deviceStore.read(key) === stored) deviceStore.write(key, summarised);
}
