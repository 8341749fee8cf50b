/** Which rules the game in this tab has. A game keeps its own, whatever is chosen meanwhile. */

import { BUILT_IN_IDS, fetchBuiltIn } from "../../device/site-facts.js";

/** @typedef {import("../../device/site-facts.js").RuleChoice} RuleChoice */

/**
 * What the page adds to the core's session.
 * @typedef {object} Kept
 * @property {RuleChoice} rules Stored whole for house rules, and otherwise by their id.
 * @property {string} [declined] The title of rules that the player would not drop this game for.
 * @property {boolean} [uncounted] The game is over, but not yet among the finished games.
 */

/** @param {RuleChoice} rules */
export function titleOf({ spec, fingerprint }) {
  return `${spec.name} ${fingerprint}`;
}

/**
 * @param {string} session
 * @param {Kept} kept
 */
export function sessionWith(session, { rules, declined, uncounted }) {
  const added = { rules: rules.text ? rules : rules.spec.id, declined, uncounted };
  return JSON.stringify({ ...JSON.parse(session), ...added });
}

/**
 * @param {string | null} session
 * @param {RuleChoice} inForce
 * @returns {Promise<Kept>} With `inForce` itself, unless the session has other rules.
 */
export async function keptWith(session, inForce) {
  const { moves, rules = "five-dice", declined, uncounted } = parsed(session) ?? {};
  const same = inForce.text ? rules?.text === inForce.text : rules === inForce.spec.id;
  if (!moves || same) return { rules: inForce, uncounted };
  const own = BUILT_IN_IDS.includes(rules) ? await fetchBuiltIn(rules) : rules;
  return { rules: own, declined, uncounted };
}

/** @param {string | null} session */
function parsed(session) {
  try {
    return JSON.parse(session ?? "");
  } catch {
    return null; // the core reads it too, and tells the player
  }
}
