/** The game page: sends each action to the core, and paints and stores the view that returns. */

import { drawBoard, paintBoard } from "./game-board.js";
import { keptWith, titleOf } from "./game-rules.js";
import { keepTexts, sayUnkept } from "./game-store.js";
import { rulesInForce } from "../../device/rule-choice.js";
import { deviceStore } from "../../device/storage.js";
import { claimTab, readSession } from "../../device/tab.js";
import { randomByte, startPython } from "../../python/runtime.js";
import { listenToKeys, onPress } from "../../ui/controls.js";
import { causeOf, enable, find, setText } from "../../ui/dom.js";
import { startFrame } from "../../ui/frame.js";
import { sayOnce } from "../../ui/notices.js";

/** @typedef {import("../../views.js").GameView} GameView */
/** @typedef {import("./game-rules.js").RuleChoice} RuleChoice */
/** @typedef {import("./game-rules.js").Kept} Kept */

const game = find("#game");
/** @type {(choice: string, randomByte: () => number) => (action: string) => string} */
let connect;
/** @type {(action: object) => any} */
let ask;
/** @type {RuleChoice} */
let inForce;
/** @type {Kept} */
let kept;
/** @type {GameView} */
let view;
let bestKey = "";
/** @type {typeof import("./ending.js") | undefined} */
let ending;

/**
 * Resumes the session, or deals.
 * @param {Kept} next
 * @param {string | null} session
 */
function begin(next, session) {
  kept = next;
  const answer = connect(JSON.stringify(kept.rules), randomByte);
  ask = (action) => JSON.parse(answer(JSON.stringify(action)));
  bestKey = ask({ do: "best-key" });
  drawBoard(kept.rules.spec);
  send({ do: "start" }, { level: deviceStore.read("level"), session });
}

/**
 * @param {{do: string, die?: number, box?: string, level?: string}} action
 * @param {object} [stored] For a start.
 */
function send(action, stored) {
  view = ask({ ...action, stored: { best: deviceStore.read(bestKey), ...stored } });
  kept.uncounted = view.over && (view.ended || kept.uncounted);
  sayOnce(view.notices);
  keepTexts(view.store, kept, bestKey, !stored || deviceStore.works());
  paintBoard(view, !stored);
  if (view.over) finish();
  else ending?.removeEnding();
  const { flourishes } = view;
  if (!stored && (flourishes.length || action.do === "take")) later(() => accompany(flourishes));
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

/** Until it is counted, the session says so: if the ending never loads, a reload makes up for it. */
async function finish() {
  try {
    const { showEnding, countGame } = ending ?? (await loadEnding());
    if (!view.over) return;
    showEnding(view, recordSoFar);
    if (!kept.uncounted) return;
    if (!countGame(ask({ do: "finished" }))) sayUnkept();
    kept.uncounted = false;
    keepTexts({ session: view.store.session }, kept, bestKey, true);
    later(() => send({ do: "refresh" })); // so that the core sees its best score in the store
  } catch {
    sayOnce(["The game is over, but a part of the page is missing. Reload it to see the end."]);
  }
}

/** @returns {string} */
function recordSoFar() {
  return ask({ do: "record" });
}

/** @param {DOMStringMap} pressed */
function act({ die, box, level, act: what }) {
  if (die) send({ do: "hold", die: Number(die) });
  else if (box) send({ do: "take", box });
  else if (what === "roll") send({ do: "roll" });
  else if (level && level !== view.level) startAgain({ do: "level", level });
  else if (what === "new") startAgain({ do: "new" });
}

/** @param {{do: string, level?: string}} action A new game always has the rules in force. */
function startAgain(action) {
  const otherRules = kept.rules !== inForce;
  if (action.level || !otherRules) send(action);
  if (otherRules) begin({ rules: inForce }, null);
}

async function offerRulesInForce() {
  const { confirmChoice } = await import("../../ui/overlay.js");
  const [chosen, playing] = [inForce.spec.name, kept.rules.spec.name];
  const start = await confirmChoice({
    title: `Start a game of ${chosen}?`,
    text: `That drops your game of ${playing}, in round ${view.round}. If you keep playing, the next game has the new rules.`,
    yes: "Start",
    no: "Keep playing",
  });
  if (start) return begin({ rules: inForce }, null);
  kept.declined = titleOf(inForce);
  send({ do: "refresh" });
}

async function start() {
  const [{ python }, session] = await Promise.all([startPython("game"), layOut()]);
  connect = python.pyimport("five_dice.core.app.game_door").connect;
  try {
    begin(kept, session);
  } catch (error) {
    if (kept.rules === inForce) throw error;
    begin({ rules: inForce }, "its rules are damaged");
  }
  if (kept.rules !== inForce) {
    if (!view.begun && !kept.uncounted) begin({ rules: inForce }, null);
    else if (view.begun && kept.declined !== titleOf(inForce)) offerRulesInForce();
  }
  find("#loading").remove();
  enable(find("#new"), true);
  onPress(game, act);
  listenToKeys(game, document.body);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.endsWith(bestKey)) send({ do: "refresh" });
  });
}

/** All that can be done while Python loads. */
async function layOut() {
  const [{ trouble, ...rules }] = await Promise.all([rulesInForce(), claimTab()]);
  inForce = rules;
  drawBoard(inForce.spec);
  sayOnce([trouble]);
  const session = readSession();
  kept = await keptWith(session, inForce);
  return session;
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
