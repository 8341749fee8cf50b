/** Gets the review ready while its game is still being played. Nothing of it is shown. */

import { startCoach } from "../python/coach.js";

/** @type {string | null} */
let waiting = null;
let working = false;

/**
 * Never fails: if anything is missing, the review says so when it is asked for.
 * @param {string} record The game so far.
 */
export async function prepareReview(record) {
  // Quick play can outrun the worker; only the latest record is then worth its time.
  waiting = record;
  if (working) return;
  working = true;
  while (waiting !== null) {
    const request = { record: waiting };
    waiting = null;
    try {
      await startCoach().ask("review.prepare", request);
      await (await import("./review-view.js")).styled();
    } catch {
      waiting = null;
    }
  }
  working = false;
}
