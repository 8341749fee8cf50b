/** Which rules are in force: those of `?rules=ID`, else the last choice, else the site's own. */

import { BUILT_IN_IDS, FIRST_CHOICE, fetchBuiltIn } from "./site-facts.js";
import { deviceStore } from "./storage.js";

/** @typedef {{spec: any, fingerprint: string, text: string}} Playable */
/** @typedef {Playable & {trouble: string}} RulesInForce `trouble` is "", or a notice. */

/** The format is that of `core/app/stored/last_rules.py`. */
const KEY = "rules";

/** @type {Promise<RulesInForce> | undefined} */
let inForce;

/** The same for as long as the page is open, whatever another tab chooses. */
export function rulesInForce() {
  return (inForce ??= find());
}

/**
 * @param {string} id
 * @returns {Promise<Playable>}
 */
export async function builtInRules(id) {
  return id === FIRST_CHOICE.spec.id ? FIRST_CHOICE : fetchBuiltIn(id);
}

/**
 * @param {Playable} rules
 * @returns {boolean} Whether the choice was kept.
 */
export function chooseRules({ spec, fingerprint, text }) {
  const rules = { spec, fingerprint, text };
  const house = text && { rules, sum: checksum(rules) };
  return deviceStore.write(KEY, JSON.stringify({ version: 1, id: spec.id, ...house }));
}

async function find() {
  const asked = new URLSearchParams(location.search).get("rules") ?? "";
  const id = BUILT_IN_IDS.find((known) => squeeze(known) === squeeze(asked));
  let rules = FIRST_CHOICE;
  let trouble = asked && !id ? `No rules are called “${asked.slice(0, 40)}”.` : "";
  try {
    rules = await (id ? builtInRules(id) : lastChoice());
    if (id) chooseRules(rules);
  } catch {
    trouble = "The rules that you chose could not be loaded.";
  }
  return { ...rules, trouble: trouble && `${trouble} These are the rules of ${rules.spec.name}.` };
}

/** @returns {Promise<Playable>} */
async function lastChoice() {
  const stored = deviceStore.read(KEY);
  if (stored === null) return FIRST_CHOICE;
  try {
    const { id, rules, sum } = JSON.parse(stored);
    if (BUILT_IN_IDS.includes(id)) return builtInRules(id);
    if (checksum(rules) === sum) return rules;
    throw new Error("damaged");
  } catch (error) {
    deviceStore.remove(KEY); // so that it is said once
    throw error;
  }
}

/**
 * House rules are played as stored, since reading their text anew would delay the first dice.
 * This sum shows that they are still whole.
 * @param {Playable} rules
 */
function checksum(rules) {
  let sum = 0;
  for (const char of JSON.stringify(rules)) sum = (sum * 31 + char.charCodeAt(0)) % 1e9;
  return sum;
}

/** @param {string} name */
function squeeze(name) {
  return name.toLowerCase().replace(/[\W_]/g, "");
}
