/** Plays the computers' turns at a pace that can be watched. The worker picks the moves. */

import { tr } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { current, send } from "../../together/screen.js";
import { find } from "../../ui/dom.js";
import { withProgress } from "../../ui/waiting.js";

const BEAT_MILLISECONDS = 700;

let playing = false;
let skipping = false;
let endBeat = () => {};
let preparedFor = "";
/** @type {Promise<unknown>} */
let prepared = Promise.resolve();

/** @returns {import("../../views.js").MatchView | undefined} */
const view = () => current.reply.view;
const due = () => Boolean(view()?.computer) && !document.hidden;

/** Until it is a person's turn again. */
export function skipAhead() {
  skipping = true;
  endBeat();
}

/** Call it after every change. */
export async function playComputers() {
  if (!view()?.computer) {
    skipping = false;
    prepare();
  }
  if (playing || !due()) return;
  playing = true;
  const play = async () => {
    while (due()) await step();
  };
  // Of two tabs that show the match, one moves and the other follows.
  await (navigator.locks?.request("five-dice-computers", play).catch(play) ?? play());
  playing = false;
}

function prepare() {
  const question = view()?.question;
  if (!question || preparedFor === (preparedFor = JSON.stringify(question.sheets))) return;
  const fields = { rules: current.rules, question };
  // A failure shows when the move itself is asked for.
  prepared = prepared.then(() => request("match.prepare", fields)).catch(() => {});
}

async function step() {
  const { step } = current.reply;
  const watched = beat();
  if (view()?.decided) {
    await watched;
    return send({ do: "proceed", step });
  }
  const question = /** @type {import("../../views.js").MatchQuestion} */ (view()?.question);
  const fields = { rules: current.rules, question, draw: draw() };
  /** @type {import("../../views.js").ComputerMove | null} */
  const move = await withProgress(
    find("#thinking"),
    async (watching) => {
      const start = performance.now();
      await prepared;
      const chosen = await request("match.move", fields, watching);
      performance.measure("computer-move", { start });
      return chosen;
    },
    { doing: tr("Thinking") },
  );
  prepare(); // the pauses for watching are time for a champion's next solve
  await watched;
  if (move?.box && step === current.reply.step) await point(move.box);
  send({ do: "decide", ...move, step });
}

/** @param {string} box Shown for a beat before it is written and the sheet gives way. */
async function point(box) {
  const node = find(`.sheet [data-box="${box}"]`);
  node.classList.add("chosen");
  await beat();
  node.classList.remove("chosen");
}

function beat() {
  return new Promise((resolve) => {
    endBeat = () => resolve(null);
    setTimeout(resolve, skipping ? 0 : BEAT_MILLISECONDS);
  });
}

/** Whether a computer slips is no throw, so this leaves the dice's source alone. */
function draw() {
  return Math.random();
}

document.addEventListener("visibilitychange", playComputers);
