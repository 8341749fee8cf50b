/** Which rules the game in this tab has. A game keeps its own, whatever is chosen meanwhile. */

import { builtInRules } from "../../device/rule-choice.js";

/** @typedef {import("../../device/site-facts.js").RuleChoice} RuleChoice */

/**
 * What the page adds to the core's session.
 * @typedef {object} Kept
 * @property {RuleChoice} rules
 * @property {string} [declined] Names the rules that the player would not drop this game for.
 * @property {boolean} [uncounted] The game is over, but not yet among the finished games.
 */

/** @param {RuleChoice} rules */
export function identity({ spec, fingerprint, text }) {
  return JSON.stringify([spec.id, fingerprint, text]);
}

/**
 * @param {string | null} session
 * @param {RuleChoice} inForce
 * @returns {Promise<Kept>} With `inForce` itself, unless the session has other rules.
 */
export async function keptWith(session, inForce) {
  const fields = parsed(session);
  if (!fields?.moves) return { rules: inForce };
  const { declined, uncounted } = fields;
  const rules = fields.rules?.spec ? fields.rules : await builtInRules("five-dice");
  return { rules: identity(rules) === identity(inForce) ? inForce : rules, declined, uncounted };
}

/** @param {string | null} session */
function parsed(session) {
  try {
    return JSON.parse(session ?? "");
  } catch {
    return null; // the core reads it too, and tells the player
  }
}
