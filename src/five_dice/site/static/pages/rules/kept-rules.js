/** The house rules on this device. `core/app/stored/house_rules.py` has their format. */

import { deviceStore, uniqueName } from "../../device/storage.js";
import { startCoach } from "../../python/coach.js";

export const KEPT_UNDER = "house-rules:";

function stored() {
  return deviceStore.keys(KEPT_UNDER).map((key) => [key, deviceStore.read(key) ?? ""]);
}

export function hasKept() {
  return stored().length > 0;
}

/** @returns {Promise<import("../../views.js").KeptRules[]>} */
export async function keptRules() {
  return hasKept() ? startCoach().ask("rules.kept", { stored: stored() }) : [];
}

/**
 * @param {import("../../views.js").Draft} draft
 * @param {string} key The set to replace, or "" to keep a new one.
 * @param {import("../../python/coach.js").AskOptions} options
 */
export async function keepRules(draft, key, options) {
  /** @type {import("../../views.js").RulesToKeep} */
  const kept = await startCoach().ask("rules.keep", { draft, key, stored: stored() }, options);
  const under = kept.key || KEPT_UNDER + uniqueName();
  if (!deviceStore.write(under, kept.stored)) {
    throw new Error("These rules cannot be kept: this browser's storage is blocked or full.");
  }
  return { key: under, rules: kept.rules };
}
