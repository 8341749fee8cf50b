/** The game page: sends each action to the screen, and paints the view that returns. */

import { cacheView, openEarly } from "./first-dice.js";
import { drawBoard, paintBoard } from "./game-board.js";
import { sendPoints } from "../../board/travelling-points.js";
import { rulesInForce } from "../../device/rule-choice.js";
import { deviceStore } from "../../device/storage.js";
import { claimTab, readSession, saveSession } from "../../device/tab.js";
import { tr } from "../../language/messages.js";
import { openScreen } from "../../python/screen.js";
import { listenToKeys, onPress } from "../../ui/controls.js";
import { enable, find } from "../../ui/dom.js";
import { showFailedStart, startFrame } from "../../ui/frame.js";
import { sayOnce } from "../../ui/notices.js";

/** @import { GameView } from "../../views.js" */
/** @typedef {{do: string} & Record<string, unknown>} Action */

const game = find("#game");
const loading = find("#loading");
/** @type {(action: Action) => GameView} */
let update;
/** @type {GameView} */
let view;
/** @type {typeof import("./ending.js") | undefined} */
let ending;
/** @type {Awaited<ReturnType<typeof openEarly>> | null} Until Python has taken over. */
let early = null;

/** The game in play lives in this tab, and all else on the device. */
const storage = {
  /** @param {string} key */
  read: (key) => (key !== "session" ? deviceStore.read(key) : early?.fresh ? null : readSession()),
  /** @type {(key: string, text: string) => boolean} */
  write: (key, text) => (key === "session" ? saveSession(text) : deviceStore.write(key, text)),
};

/** @param {Action} action */
function send(action) {
  view = update(action);
  const { flourishes, saved, offer } = view;
  const starting = action.do === "start";
  sayOnce(view.notices);
  paintBoard(starting && loading.hidden ? { ...view, thrown: [] } : view);
  if (view.over) finish(saved);
  else ending?.removeEnding();
  if (offer) offerRulesInForce(offer);
  if (!starting && (flourishes.length || action.do === "take")) later(() => accompany(flourishes));
}

/** @param {() => unknown} work Done once the tap has been painted. */
function later(work) {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

/** @param {string[]} flourishes */
async function accompany(flourishes) {
  const { cheer, prepare } = await loadEnding().catch(() => ({ cheer: null, prepare: null }));
  cheer?.(flourishes, game);
  prepare?.(() => (view.begun ? recordSoFar() : null));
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
    sayOnce([tr("The game is over, but a part of the page is missing. Reload it to see the end.")]);
  }
}

function recordSoFar() {
  return update({ do: "record" }).record ?? "";
}

/** @param {DOMStringMap} pressed */
function press(pressed) {
  const kind = ["die", "box", "level", "act"].find((name) => name in pressed);
  if (!kind || loading.matches(".failed")) return;
  const tap = `${kind} ${pressed[kind]}`;
  if (!early) return act(tap);
  early.tap(tap);
  paintEarly();
}

/** @param {string} tap */
function act(tap) {
  const [kind, value] = tap.split(" ");
  const box = kind === "box" && game.querySelector(`[data-box="${CSS.escape(value)}"]`);
  if (box) sendPoints(box, find("#total"));
  if (kind === "die") send({ do: "hold", die: Number(value) });
  else if (kind === "box") send({ do: "take", box: value });
  else if (kind === "level") send({ do: "level", level: value });
  else send({ do: value });
}

function paintEarly() {
  const shown = early?.view();
  if (!shown) return;
  paintBoard(loading.hidden ? { ...shown, thrown: [] } : shown);
  loading.hidden = true;
}

/** @param {[string, string]} offer */
async function offerRulesInForce([title, text]) {
  const { confirmChoice } = await import("../../ui/overlay.js");
  const start = await confirmChoice({ title, text, yes: tr("Start"), no: tr("Keep playing") });
  send({ do: start ? "new" : "decline" });
}

async function start() {
  const [{ trouble, ...rules }] = await Promise.all([rulesInForce(), claimTab()]);
  const { bytes, taps } = (early = await openEarly(rules));
  drawBoard();
  sayOnce([trouble]);
  paintEarly();
  onPress(game, press);
  listenToKeys(game, document.body);

  await new Promise((painted) => later(() => painted(null)));
  update = /** @type {typeof update} */ (await openScreen(storage, [...bytes]));
  send({ do: "start", rules });
  early = null;
  taps.forEach(act);
  loading.remove();
  enable(find("#new"), true);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.includes(":best")) send({ do: "refresh" });
  });
  addEventListener("pagehide", () => cacheView(view, rules));
  document.addEventListener("visibilitychange", () => document.hidden && cacheView(view, rules));
}

const shown = start().then(() => new Promise((done) => later(() => setTimeout(done, 200))));
startFrame(shown);
shown.then(
  () => {
    accompany([]);
    import("./elsewhere.js").then(({ showElsewhere }) => showElsewhere()).catch(() => {});
  },
  (error) => {
    for (const part of game.querySelectorAll("#throw, .scores")) part.remove();
    showFailedStart(error);
    loading.hidden = false;
  },
);
