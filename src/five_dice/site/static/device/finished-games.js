/** The finished games on this device. Each has a key of its own, so none can spoil another. */

import { deviceStore, uniqueName } from "./storage.js";

const GAME = "game:";
const TIME_DIGITS = 14;

export const GAMES_KEPT = Number(document.documentElement.dataset.gamesKept);

/** Oldest first. */
export function gameKeys() {
  return deviceStore.keys(GAME);
}

/** @param {string} key */
export function timeOf(key) {
  return new Date(Number(key.slice(GAME.length, GAME.length + TIME_DIGITS)) || 0);
}

/**
 * @param {string} text
 * @param {number} time By default now, and after every other game even if the clock went back.
 * @returns {string | null} Its key, if it could be kept.
 */
export function keepGame(text, time = nextTime()) {
  const key = `${GAME}${String(time).padStart(TIME_DIGITS, "0")}-${uniqueName()}`;
  if (!deviceStore.write(key, text)) return null;
  for (const old of gameKeys().slice(0, -GAMES_KEPT)) deviceStore.remove(old);
  return key;
}

function nextTime() {
  return Math.max(Date.now(), ...gameKeys().map((key) => timeOf(key).getTime() + 1));
}

/**
 * Adds to a stored game what its choices cost.
 * @param {import("../python/coach.js").Coach} coach
 * @param {string} key
 */
export async function addCosts(coach, key) {
  const stored = deviceStore.read(key);
  if (stored === null) return;
  const withCosts = await coach.ask("progress.costs", { stored });
  if (deviceStore.read(key) === stored) deviceStore.write(key, withCosts);
}

/** @param {string} key */
export async function summariseGame(key) {
  const { startCoach } = await import("../python/coach.js");
  await addCosts(startCoach(), key);
}

/** @returns {[string, string][]} Each key and its text, oldest first. */
export function storedGames() {
  return gameKeys().map((key) => [key, deviceStore.read(key) ?? ""]);
}
