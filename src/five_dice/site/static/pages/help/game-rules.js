/** The rules of the game that was on screen when Help was opened. They need not be in force. */

import { fetchBuiltIn } from "../../device/site-facts.js";
import { deviceStore, tabStore } from "../../device/storage.js";
import { claimTab, readSession } from "../../device/tab.js";

/** @type {Record<string, string | undefined>} The key of each page's game, by `?from=`. */
const GAMES = {
  "index.html": "session",
  "together.html": "match",
  "challenge.html": `challenge:${tabStore.read("challenge")}`,
  "pad.html": "pad",
  "advisor.html": "advisor",
};

/**
 * A stored game names its rules by an id, or holds them: see `core/app/stored/rules.py`.
 * @returns {Promise<Pick<import("../../views.js").PlayableRules, "spec"> | undefined>}
 */
export async function rulesOfGameLeft() {
  const key = GAMES[new URLSearchParams(location.search).get("from") ?? ""];
  if (!key) return undefined;
  await claimTab();
  try {
    const { rules } = JSON.parse((key === "session" ? readSession() : deviceStore.read(key)) ?? "");
    return typeof rules === "string" ? await fetchBuiltIn(rules) : rules;
  } catch {
    return undefined; // there is no game, and its own page tells of a damaged one
  }
}
