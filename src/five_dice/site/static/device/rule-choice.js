/** Which rules are in force: those of `?rules=ID`, else the last choice, else the site's own. */

import { BUILT_IN_IDS, FIRST_CHOICE, fetchBuiltIn } from "./site-facts.js";
import { deviceStore } from "./storage.js";
import { tr, trc } from "../language/messages.js";

/** @typedef {import("./site-facts.js").RuleChoice} RuleChoice */
/**
 * `trouble` is "", or a notice. The rules were `asked` for if the address has `?rules=`, even
 * with no id: then they come before those of a game in progress.
 * @typedef {RuleChoice & {trouble: string, asked?: boolean}} RulesInForce
 */

/** The format is that of `core/app/stored/last_rules.py`. */
const KEY = "rules";
/** See `core/app/stored/former_yatzy.py`. */
const FORMER_YATZY = { mark: "former-yatzy", best: "best:9d8bf72969d64d9cfc88" };

/** @type {Promise<RulesInForce> | undefined} */
let inForce;

/** The same for as long as the page is open, whatever another tab chooses. */
export function rulesInForce() {
  return (inForce ??= find());
}

/**
 * @param {RuleChoice} rules
 * @returns {boolean} Whether the choice was stored.
 */
export function chooseRules({ spec, fingerprint, text }) {
  const rules = { spec, fingerprint, text };
  if (text && text === FIRST_CHOICE.text) {
    forgetChoice(); // so that the player follows when the site changes its own house rules
    return true;
  }
  const house = text && { rules, sum: checksum(rules) };
  return deviceStore.write(KEY, JSON.stringify({ version: 1, id: spec.id, ...house }));
}

/**
 * @param {object} one A spec. The core gives its keys in any order.
 * @param {object} other
 */
export function sameRules(one, other) {
  /** @type {(key: string, value: any) => unknown} */
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}

/** Whether the request "rules.saved" has anything to give. */
export function hasHouseRules() {
  const mark = deviceStore.read(FORMER_YATZY.mark);
  const due = mark ? mark.includes("true") : deviceStore.read(FORMER_YATZY.best) !== null;
  return due || deviceStore.keys("house-rules:").length > 0;
}

/** Returns to the site's own rules. */
export function forgetChoice() {
  deviceStore.remove(KEY);
}

async function find() {
  const query = new URLSearchParams(location.search);
  const asked = query.get("rules") ?? "";
  const id = BUILT_IN_IDS.find((known) => squeeze(known) === squeeze(asked));
  let rules = FIRST_CHOICE;
  let trouble =
    asked && !id ? tr("No rules are called “{name}”.", { name: asked.slice(0, 40) }) : "";
  try {
    rules = await (id ? fetchBuiltIn(id) : lastChoice());
    if (id ? chooseRules(rules) : query.has("rules")) dropFromAddress();
  } catch {
    trouble = tr("The rules that you chose could not be loaded.");
  }
  // Back can bring a page out of the browser's cache, as it was before other rules were chosen.
  const stored = deviceStore.read(KEY);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && deviceStore.read(KEY) !== stored) location.reload();
  });
  trouble &&= `${trouble} ${tr("You play by {rules}.", { rules: trc("rules", rules.spec.name) })}`;
  return { ...rules, trouble, asked: query.has("rules") };
}

/** Or else Back, or a reload, would undo a later choice. */
function dropFromAddress() {
  const address = new URL(location.href);
  address.searchParams.delete("rules");
  history.replaceState(history.state, "", address);
}

/** @returns {Promise<RuleChoice>} */
async function lastChoice() {
  const stored = deviceStore.read(KEY);
  if (stored === null) return FIRST_CHOICE;
  try {
    const { id, rules, sum } = JSON.parse(stored);
    if (BUILT_IN_IDS.includes(id)) return fetchBuiltIn(id);
    if (checksum(rules) === sum) return rules;
    throw new Error("damaged");
  } catch (error) {
    forgetChoice(); // so that it is said once
    throw error;
  }
}

/**
 * House rules are played as stored, since reading their text anew would delay the first dice.
 * This sum shows that they are still whole.
 * @param {RuleChoice} rules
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
