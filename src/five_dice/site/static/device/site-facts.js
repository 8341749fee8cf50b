/** What this site holds, and how to fetch a part of it. */

import { tr } from "../language/messages.js";

/** @typedef {import("../views.js").PlayableRules} RuleChoice */

/**
 * Filled in when the site is assembled.
 * @type {{firstChoice: RuleChoice, builtIn: string[], solver: string[], runtime: string,
 *   detector: string}}
 */
const FACTS = JSON.parse("SITE_FACTS");
const SITE = new URL("../..", import.meta.url);

export const FIRST_CHOICE = FACTS.firstChoice;
export const BUILT_IN_IDS = FACTS.builtIn;
export const SOLVER_FILES = FACTS.solver;
export const RUNTIME = new URL(`${FACTS.runtime}/`, SITE);
export const DETECTOR = new URL(`${FACTS.detector}/jschardet.js`, SITE);

/** @param {string} name One of `SOLVER_FILES`. */
export function solverAddress(name) {
  return new URL(`solver/${name}`, SITE);
}

/**
 * @param {string} id One of `BUILT_IN_IDS`.
 * @returns {Promise<RuleChoice>}
 */
export async function fetchBuiltIn(id) {
  if (id === FIRST_CHOICE.spec.id) return FIRST_CHOICE;
  return (await fetchPart(new URL(`../rules/${id}.json`, import.meta.url))).json();
}

/** @param {URL} address */
export async function fetchPart(address) {
  const response = await fetch(address).catch(() => Promise.reject(whyMissing()));
  if (response.ok) return response;
  const { status } = response;
  throw new Error(
    tr("a part of the site could not be downloaded (error {status}); reload the page", { status }),
  );
}

/** For a script, a style sheet or any other part that did not arrive. */
export function whyMissing() {
  return new Error(tr("a part of the site could not be downloaded; check the network, and reload"));
}
