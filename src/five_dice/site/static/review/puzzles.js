/** Puzzles, one after another, over the page: for retry and for practice. */

import { lessonLink, sentence, spoken } from "./sentence.js";
import { createThrow, smallDice } from "../board/dice-row.js";
import { createSheet } from "../board/score-sheet.js";
import { tr, trc } from "../language/messages.js";
import { listenToKeys, onPress } from "../ui/controls.js";
import { element, loadStyles, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { openOverlay } from "../ui/overlay.js";
import { withProgress } from "../ui/waiting.js";

/** @import { AnswerView, PuzzleView, SeriesView } from "../views.js" */
/** @import { Watching } from "../ui/waiting.js" */
/** @typedef {{startAgain: () => void, close: () => void}} Onward */
/** @typedef {{do: string, die?: number, box?: string}} Action */

const KEYS = [
  ["1–5", tr("Hold a die")],
  ["R", trc("verb", "Roll")],
  ["← ↑ ↓ →", tr("Go to a box")],
  ["B", tr("Best move")],
  ["N", tr("Next")],
];

/**
 * @template {SeriesView} View
 * @typedef {object} Source
 * @property {(watching: Watching) => Promise<View>} start
 * @property {(action: Action, watching?: Watching) => Promise<View>} act
 * @property {string} lastLabel Of the button after the last puzzle.
 * @property {(view: View, onward: Onward) => Node | null} ending What follows; null closes it.
 */

/**
 * @template {SeriesView} View
 * @param {string} title
 * @param {Source<View>} source
 * @returns {Promise<void>} Settles when they have been closed.
 */
export function openPuzzles(title, source) {
  const overlay = openOverlay(title);
  const { dialog, heading, content } = overlay;
  const board = createBoard();
  let queue = Promise.resolve();
  let busy = false;

  /** @param {View} view */
  function show(view) {
    const fresh = heading.textContent !== view.heading || !board.node.isConnected;
    if (!view.puzzle) {
      const ending = source.ending(view, { close: overlay.close, startAgain: start });
      if (!ending) return overlay.close();
      setText(heading, title);
      content.replaceChildren(ending);
      return heading.focus();
    }
    setText(heading, view.heading);
    if (!board.node.isConnected) content.replaceChildren(board.node);
    const focus = board.paint(view.puzzle, view.last ? source.lastLabel : tr("Next"));
    (fresh ? heading : focus)?.focus();
    announce(said(view.puzzle, fresh));
  }

  /** @param {Action} action */
  async function send(action) {
    const view = await (action.do === "hold"
      ? source.act(action).catch(() => null)
      : withProgress(board.waiting, (watching) => source.act(action, watching), {
          stoppable: true,
        }));
    if (view && dialog.open) show(view);
  }

  async function start() {
    /** @param {Watching} watching */
    const first = async (watching) => {
      const styles = loadStyles(new URL("./puzzles.css", import.meta.url));
      return (await Promise.all([source.start(watching), styles]))[0];
    };
    content.replaceChildren();
    heading.focus();
    const view = await withProgress(content, first, { doing: tr("Setting out the dice") });
    if (view && dialog.open) show(view);
  }

  // Holds queue up, so that quick play loses none. What follows an answer waits to be seen.
  onPress(board.node, ({ act, die, box }) => {
    const what = act ?? (die && "hold") ?? (box && "take");
    if (!what || busy) return;
    busy = what !== "hold";
    queue = queue.then(async () => {
      await send({ do: what, die: Number(die ?? 0), box });
      if (what !== "hold") busy = false;
    });
  });
  listenToKeys(board.node, dialog);
  dialog.classList.add("puzzles");
  start();
  return overlay.closed;
}

function createBoard() {
  const [sheet, thrown] = [createSheet(), createThrow()];
  const [prompt, goal] = [element("span"), element("strong")];
  const giveUp = control(tr("Show the best move"), "best", "B");
  const tray = element("div", { class: "tray" });
  const waiting = element("div", { class: "puzzle-wait" });
  const top = element("div", { class: "top" }, element("p", {}, prompt, " ", goal), giveUp);
  const keys = KEYS.map(([key, what]) =>
    element("div", {}, element("dt", {}, element("kbd", {}, key)), element("dd", {}, what)),
  );
  const side = element("div", { class: "side" }, element("dl", { class: "keys" }, ...keys));

  return {
    node: element("div", { class: "play" }, top, sheet.node, tray, waiting, side),
    waiting,

    /**
     * @param {PuzzleView} view
     * @param {string} nextLabel
     * @returns {HTMLElement | null} What should have the focus now, if that has changed.
     */
    paint({ board, answer, ...view }, nextLabel) {
      setText(prompt, view.prompt);
      setText(goal, view.goal);
      sheet.paint(board);
      thrown.paint(board);
      giveUp.classList.toggle("spent", answer !== null);
      if (answer) {
        tray.replaceChildren(answerCard(answer, board, nextLabel));
        return tray.querySelector(".primary");
      }
      if (thrown.node.isConnected) return null;
      tray.replaceChildren(thrown.node);
      return tray.querySelector("button");
    },
  };
}

/**
 * @param {AnswerView} answer
 * @param {PuzzleView["board"]} board
 * @param {string} nextLabel
 */
function answerCard({ right, move, outcome, hint, lesson, ...answer }, { dice }, nextLabel) {
  const reason = answer.reason.length > 0;
  const next = control(nextLabel, "next", "N");
  const best = control(tr("Best move"), "best", "B");
  (reason ? next : best).classList.add("primary");
  const mark = right ? "right" : reason ? "shown" : "wrong";
  const faces = dice.map(({ face }) => face);
  const why = reason ? sentence(answer.reason) : [hint];
  return element(
    "div",
    { class: `reply ${mark}` },
    element("p", { class: "tried" }, smallDice(faces), element("span", {}, ...sentence(move))),
    element(
      "p",
      {},
      element("strong", { class: "outcome" }, outcome),
      " ",
      ...why,
      " ",
      lesson ? lessonLink(lesson) : "",
    ),
    element(
      "div",
      { class: "actions" },
      ...(reason ? [next] : [control(tr("Try again"), "again", "T"), best, next]),
    ),
  );
}

/**
 * @param {string} label
 * @param {string} act
 * @param {string} key
 */
function control(label, act, key) {
  return element("button", { type: "button", "data-act": act, "aria-keyshortcuts": key }, label);
}

/**
 * @param {PuzzleView} view
 * @param {boolean} fresh
 */
function said({ prompt, goal, answer, say }, fresh) {
  if (fresh) return `${prompt} ${goal} ${say}`;
  if (!answer) return say;
  return `${spoken(answer.move)}: ${answer.outcome}. ${answer.hint || spoken(answer.reason)}`;
}
