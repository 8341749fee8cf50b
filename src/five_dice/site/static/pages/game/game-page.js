/** The game page: sends each action to the screen, and paints the view that returns. */

import { drawBoard, paintBoard } from "./game-board.js";
import { sendPoints } from "../../board/travelling-points.js";
import { rulesInForce } from "../../device/rule-choice.js";
import { deviceStore } from "../../device/storage.js";
import { claimTab, readSession, saveSession } from "../../device/tab.js";
import { openScreen } from "../../python/screen.js";
import { listenToKeys, onPress } from "../../ui/controls.js";
import { causeOf, enable, find, setText } from "../../ui/dom.js";
import { startFrame } from "../../ui/frame.js";
import { sayOnce } from "../../ui/notices.js";

/** @import { GameView } from "../../views.js" */
/** @typedef {{do: string} & Record<string, unknown>} Action */

const game = find("#game");
/** @type {(action: Action) => GameView} */
let update;
/** @type {GameView} */
let view;
/** @type {typeof import("./ending.js") | undefined} */
let ending;

/** The game in play lives in this tab, and all else on the device. */
const storage = {
  /** @param {string} key */
  read: (key) => (key === "session" ? readSession() : deviceStore.read(key)),
  /** @type {(key: string, text: string) => boolean} */
  write: (key, text) => (key === "session" ? saveSession(text) : deviceStore.write(key, text)),
};

/** @param {Action} action */
function send(action) {
  view = update(action);
  const { flourishes, saved, offer } = view;
  const moving = action.do !== "start";
  sayOnce(view.notices);
  paintBoard(view);
  if (view.over) finish(saved);
  else ending?.removeEnding();
  if (offer) offerRulesInForce(offer);
  if (moving && (flourishes.length || action.do === "take")) later(() => accompany(flourishes));
}

/** @param {() => unknown} work Done once the tap has been painted. */
function later(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/** @param {string[]} flourishes */
async function accompany(flourishes) {
  const { cheer, prepare } = await loadEnding().catch(() => ({ cheer: null, prepare: null }));
  cheer?.(flourishes, game);
  prepare?.(() => (view.begun || view.over ? recordSoFar() : null));
}

async function loadEnding() {
  const loaded = await import("./ending.js");
  await loaded.styled();
  return (ending = loaded);
}

/** @param {string[]} saved The keys of the games that were stored just now. */
async function finish(saved) {
  try {
    const { showEnding, afterSaving } = ending ?? (await loadEnding());
    if (view.over) showEnding(view, recordSoFar);
    saved.forEach(afterSaving);
  } catch {
    sayOnce(["The game is over, but a part of the page is missing. Reload it to see the end."]);
  }
}

function recordSoFar() {
  return update({ do: "record" }).record ?? "";
}

/** @param {DOMStringMap} pressed */
function act({ die, box, level, act: what }) {
  if (box) sendPoints(find(`[data-box="${box}"]`), find("#total"));
  if (die) send({ do: "hold", die: Number(die) });
  else if (box) send({ do: "take", box });
  else if (level) send({ do: "level", level });
  else if (what) send({ do: what });
}

/** @param {[string, string]} offer */
async function offerRulesInForce([title, text]) {
  const { confirmChoice } = await import("../../ui/overlay.js");
  const start = await confirmChoice({ title, text, yes: "Start", no: "Keep playing" });
  send({ do: start ? "new" : "decline" });
}

async function start() {
  const [screen, rules] = await Promise.all([openScreen(storage), layOut()]);
  update = /** @type {typeof update} */ (screen);
  send({ do: "start", rules });
  find("#loading").remove();
  enable(find("#new"), true);
  onPress(game, act);
  listenToKeys(game, document.body);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.includes(":best")) send({ do: "refresh" });
  });
}

/** All that can be done while Python loads. */
async function layOut() {
  const [{ trouble, ...rules }] = await Promise.all([rulesInForce(), claimTab()]);
  drawBoard();
  sayOnce([trouble]);
  return rules;
}

const shown = start().then(() => new Promise((done) => later(() => setTimeout(done, 200))));
startFrame(shown);
shown.then(
  () => accompany([]),
  (error) => {
    setText(find("#loading-text"), `The game could not start: ${causeOf(error)}.`);
    find("#loading").classList.add("failed");
  },
);
