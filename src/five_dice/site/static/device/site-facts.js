/** What this site holds, and how to fetch a part of it. */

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
  return (await fetchPart(new URL(`../rules/${id}.json`, import.meta.url), "the rules")).json();
}

/**
 * @param {URL} address
 * @param {string} what Names the part in the error.
 * @param {RequestInit} [options]
 */
export async function fetchPart(address, what, options) {
  const response = await fetch(address, options).catch((error) => {
    throw options?.signal?.aborted ? error : whyMissing(what);
  });
  if (response.ok) return response;
  throw new Error(`${what} could not be downloaded: the site answered ${response.status}`);
}

/** @param {string} what A part that did not arrive. */
export function whyMissing(what) {
  const why = navigator.onLine ? "the network does not reach the site" : "there is no network";
  return new Error(`${what} could not be downloaded: ${why}`);
}
