/** Mistakes as puzzles: choose again, and see what that choice costs. Nothing is stored. */

import { startCoach } from "../python/coach.js";
import { openPuzzles } from "./puzzles.js";

/**
 * @param {string} record
 * @param {{seat?: number | null, numbers: number[], first: number}} which `numbers` are those
 *   of the decisions, and `first` is the place among them to start at.
 */
export function openRetry(record, { seat, numbers, first }) {
  const coach = startCoach();
  openPuzzles("Retry", {
    start: (watching) => coach.ask("retry.start", { record, seat, numbers, first }, watching),
    act: (action, watching) => coach.ask("retry.act", { action }, watching),
    lastLabel: "Done",
    ending: () => null,
  });
}
