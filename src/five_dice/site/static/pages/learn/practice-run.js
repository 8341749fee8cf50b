/** One run of puzzles, and its score. */

import { now } from "../../device/calendar.js";
import { uniqueName } from "../../device/storage.js";
import { tr, trc } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { openPuzzles } from "../../review/puzzles.js";
import { button, element, setText } from "../../ui/dom.js";
import { announce, sayOnce } from "../../ui/notices.js";

/** @import { RunScore, RunView } from "../../views.js" */
/** @typedef {{kind: "today" | "mistakes" | "drill", topic?: string}} Wanted */

const TITLES = { today: tr("Today’s five"), mistakes: tr("Your mistakes"), drill: tr("Drill") };

/**
 * @param {Wanted} wanted
 * @param {Promise<Record<string, any>>} rules Those of a drill.
 * @returns {Promise<string>} Once the run has been closed: the lesson to go on with, if any.
 */
export async function openRun(wanted, rules) {
  const leaving = new AbortController();
  let goOnWith = "";

  /** @param {RunView} view */
  function workAhead(view) {
    // If it fails, so will the request that needs it, which says why.
    request("practice.work_ahead", {}, { signal: leaving.signal }).catch(() => null);
    return view;
  }

  await openPuzzles(TITLES[wanted.kind], {
    async start(watching) {
      const fields = { ...wanted, ...now(), rules: await rules, seed: uniqueName() };
      return workAhead(await request("practice.start", fields, watching));
    },
    async act(action, watching) {
      const view = await request("practice.act", { action }, watching);
      if (view.unsaved) {
        sayOnce([tr("This browser cannot keep your practice, so it will not be here next time.")]);
      }
      return action.do === "next" ? workAhead(view) : view;
    },
    lastLabel: tr("See the score"),
    ending: ({ score }, onward) =>
      score &&
      scoreCard(score, onward, () => {
        goOnWith = score.next_lesson;
        onward.close();
      }),
  });
  leaving.abort();
  return goOnWith;
}

/**
 * @param {RunScore} view
 * @param {import("../../review/puzzles.js").Onward} onward
 * @param {() => void} goOn To the next lesson.
 */
function scoreCard(view, { startAgain, close }, goOn) {
  const { score, marks, text, share, more, passed, next_lesson } = view;
  const mark = (/** @type {boolean} */ solved) => {
    const named = {
      role: "img",
      "aria-label": solved ? trc("puzzle", "Solved") : trc("puzzle", "Missed"),
    };
    return element(
      "li",
      { class: solved ? "solved" : "" },
      element("span", named, solved ? "✓" : "✗"),
    );
  };
  const result = element("pre", {}, `${share}\n${location.origin}${location.pathname}#today`);
  announce(`${score}. ${text}`);
  return element(
    "div",
    { class: "run-score" },
    element("strong", {}, score),
    element("ol", { class: "marks" }, ...marks.map(mark)),
    element("p", {}, text),
    share && result,
    element(
      "div",
      { class: "actions" },
      share && copyButton(result),
      next_lesson && button(tr("Next lesson"), goOn, { class: "primary" }),
      more && button(more, startAgain, { class: passed ? "" : "primary" }),
      button(tr("Done"), close, { class: passed && !next_lesson ? "primary" : "" }),
    ),
  );
}

/** @param {HTMLElement} result */
function copyButton(result) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(result.textContent ?? "");
      setText(node, tr("Copied"));
    } catch {
      // Over plain http there is no clipboard.
      getSelection()?.selectAllChildren(result);
      setText(node, document.execCommand("copy") ? tr("Copied") : tr("Selected: copy it now"));
    }
    announce(node.textContent ?? "");
  };
  const node = button(tr("Copy the result"), copy, { class: "primary" });
  return node;
}
