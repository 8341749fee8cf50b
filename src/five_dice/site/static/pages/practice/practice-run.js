/** One run of puzzles, and its score. */

import { uniqueName } from "../../device/storage.js";
import { request } from "../../python/requests.js";
import { habitLink } from "../../review/habit-link.js";
import { openPuzzles } from "../../review/puzzles.js";
import { button, element, setText } from "../../ui/dom.js";
import { announce, sayOnce } from "../../ui/notices.js";

/** @import { RunScore, RunView } from "../../views.js" */
/** @typedef {{kind: "today" | "mistakes" | "drill", habit?: string}} Wanted */

const DAY_MILLISECONDS = 86_400_000;
const TITLES = { today: "Today’s five", mistakes: "Your mistakes", drill: "Drill" };

/** What the core cannot know: the day on the player's calendar. */
export function now() {
  const time = new Date();
  const midnight = new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()));
  return {
    day: midnight.getTime() / DAY_MILLISECONDS,
    date: midnight.toISOString().slice(0, 10),
  };
}

/**
 * @param {Wanted} wanted
 * @param {Record<string, any>} rules Those of a drill.
 * @returns {Promise<void>} Settles when the run has been closed.
 */
export async function openRun(wanted, rules) {
  const leaving = new AbortController();

  /** @param {RunView} view */
  function workAhead(view) {
    // If it fails, so will the request that needs it, which says why.
    request("practice.work_ahead", {}, { signal: leaving.signal }).catch(() => null);
    return view;
  }

  await openPuzzles(TITLES[wanted.kind], {
    start: (watching) =>
      request("practice.start", { ...wanted, ...now(), rules, seed: uniqueName() }, watching).then(
        workAhead,
      ),
    async act(action, watching) {
      const view = await request("practice.act", { action }, watching);
      if (view.unsaved) {
        sayOnce(["This browser cannot keep your practice, so it will not be here next time."]);
      }
      return action.do === "next" ? workAhead(view) : view;
    },
    lastLabel: "See the score",
    ending: ({ score }, onward) => score && scoreCard(score, onward),
  });
  leaving.abort();
}

/**
 * @param {RunScore} view
 * @param {import("../../review/puzzles.js").Onward} onward
 */
function scoreCard({ score, marks, text, share, more, guide }, { startAgain, close }) {
  const mark = (/** @type {boolean} */ solved) => {
    const named = { role: "img", "aria-label": solved ? "Solved" : "Missed" };
    return element(
      "li",
      { class: solved ? "solved" : "" },
      element("span", named, solved ? "✓" : "✗"),
    );
  };
  const result = element("pre", {}, `${share}\n${location.origin}${location.pathname}`);
  announce(`You solved ${score}. ${text}`);
  return element(
    "div",
    { class: "run-score" },
    element("p", {}, "You solved ", element("strong", {}, score)),
    element("ol", { class: "marks" }, ...marks.map(mark)),
    element("p", {}, text),
    share && result,
    element(
      "div",
      { class: "actions" },
      share && copyButton(result),
      more && button(more, startAgain, { class: "primary" }),
      guide && habitLink("Read the guide", guide, { class: "button" }),
      button("Done", close),
    ),
  );
}

/** @param {HTMLElement} result */
function copyButton(result) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(result.textContent ?? "");
      setText(node, "Copied");
    } catch {
      // Over plain http there is no clipboard.
      getSelection()?.selectAllChildren(result);
      setText(node, document.execCommand("copy") ? "Copied" : "Selected: copy it now");
    }
    announce(node.textContent ?? "");
  };
  const node = button("Copy the result", copy, { class: "primary" });
  return node;
}
