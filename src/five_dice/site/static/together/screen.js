/** What a match and a pad do alike: talk to the core, and show the line-up, board or end. */

import { showLobby } from "./lobby.js";
import { showEnd } from "./match-end.js";
import { paintCard } from "./whose-turn.js";
import { chooseRules, rulesInForce, sameRules } from "../device/rule-choice.js";
import { openScreen } from "../python/screen.js";
import { causeOf, find, findAll, setText } from "../ui/dom.js";
import { startFrame } from "../ui/frame.js";
import { sayOnce } from "../ui/notices.js";
import { confirmChoice, openOverlay } from "../ui/overlay.js";

/** @typedef {import("../views.js").SeatedView} SeatedView */
/** @typedef {import("../device/site-facts.js").RuleChoice} RuleChoice */
/** @typedef {import("../views.js").SeatView} SeatView */
/** @typedef {{seats: SeatView[], every_throw?: boolean, rules?: RuleChoice}} LineUp */

/**
 * @typedef {object} Screen
 * @property {"match" | "pad" | "advisor"} key Under which it is stored.
 * @property {(view: any) => void} paint
 */

/** What is on screen now. */
export const current = {
  /** @type {SeatedView} */
  reply: {},
  /** @type {any} The rules of this match or sheet, which need not be those in force. */
  rules: null,
};

const main = find("#seated");
const offBoard = find("#off-board");
/** @type {Screen} */
let screen;
/** @type {(action: any) => SeatedView} */
let update;
/** @type {import("../device/rule-choice.js").RulesInForce} */
let inForce;
let shown = "";
/** @type {HTMLElement | undefined} That the game on screen has other rules than the next. */
let rulesNotice;

const noun = () => (screen.key === "match" ? "match" : "sheet");

/** @param {Screen} chosen */
export async function openSeated(chosen) {
  screen = chosen;
  const started = start();
  startFrame(started, { claim: screen.key !== "advisor" });
  try {
    await started;
  } catch (error) {
    setText(find("#loading-text"), `The page could not start: ${causeOf(error)}.`);
    find("#loading").classList.add("failed");
  }
}

async function start() {
  const [opened, rules] = await Promise.all([openScreen(), rulesInForce()]);
  [update, inForce] = [/** @type {typeof update} */ (opened), rules];
  sayOnce([inForce.trouble]);
  const { view } = send({ do: "open" });
  if (view && hasOtherRules()) {
    const blank = view.can_undo === false && !current.reply.in_play && !view.over;
    if (blank) begin({ seats: view.players, every_throw: view.every_throw });
    else if (!view.over) rulesNotice = sayOnce([keepsItsRules()]);
  }
  find("#new").addEventListener("click", startAnother);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.endsWith(`:${screen.key}`)) send({ do: "open" });
  });
  addEventListener("pageshow", ({ persisted }) => persisted && send({ do: "open" }));
}

/**
 * @param {object} action
 * @returns {SeatedView}
 */
function ask(action) {
  const reply = update(action);
  sayOnce(reply.notices ?? []);
  return reply;
}

/** @param {object} action Its outcome is painted, unless it is an `error`. */
export function send(action) {
  const reply = ask(action);
  if (reply.error) return reply;
  current.reply = reply;
  current.rules = reply.rules ?? current.rules;
  if (!reply.view || reply.view.over || !hasOtherRules()) rulesNotice?.remove();
  if (!reply.view && screen.key === "advisor") return send(newSheet(ALONE));
  showPart(reply);
  if (reply.view) screen.paint(reply.view);
  return reply;
}

/** @type {LineUp} */
const ALONE = { seats: [{ name: "", computer: null }] };

/** @param {SeatedView} reply */
function showPart({ view, result, rematch }) {
  const part = !view ? "lobby" : result ? JSON.stringify([result, view.players]) : "board";
  if (part === shown) return;
  const [first, board] = [shown === "", part === "board"];
  shown = part;
  main.classList.toggle("play", board);
  main.classList.toggle("page", !board);
  for (const node of findAll("[data-board]")) node.hidden = !board;
  for (const tool of findAll("#new, #undo")) tool.hidden = !view;
  offBoard.hidden = board;
  offBoard.replaceChildren();
  if (!view) showLobby(offBoard, lobby(), inForce, begin);
  if (result && rematch) {
    const again = () => begin({ seats: rematch, every_throw: view.every_throw });
    const counted = screen.key !== "advisor";
    const next = screen.key === "advisor" ? "New sheet" : "Rematch";
    const label = hasOtherRules() ? `${next}: ${inForce.spec.name}` : next;
    const card = showEnd(offBoard, result, counted, { label, again, fresh: !first });
    paintCard(card, view.players, null, screen.key !== "match");
  }
  if (!first) scrollTo(0, 0);
  if (!first && board) find("#whose").focus();
}

function lobby() {
  return /** @type {import("../views.js").LobbyView} */ (ask({ do: "lobby" }).lobby);
}

async function startAnother() {
  if (screen.key === "advisor") return begin(ALONE);
  const { content, close } = openOverlay(`New ${noun()}`);
  showLobby(content, lobby(), inForce, (lineUp) => begin(lineUp, close));
}

/**
 * @param {LineUp} lineUp
 * @param {() => void} [clearAway] Called first, so that the board can speak and take the focus.
 * @returns {Promise<string | null>} What is wrong with the line-up, or null if called off.
 */
async function begin(lineUp, clearAway) {
  const { error, in_play } = ask({ do: "check", seats: lineUp.seats });
  if (error) return error;
  const question = {
    title: `Start a new ${noun()}?`,
    text: `The ${noun()} that is not finished will be lost.`,
    yes: "Start anew",
    no: "Keep it",
  };
  if (in_play && !(await confirmChoice(question))) return null;
  if (lineUp.rules) adopt(lineUp.rules);
  clearAway?.();
  return send({ ...newSheet(lineUp), replace: in_play }).error ?? "";
}

/** @param {RuleChoice} rules They come into force, as if chosen on the Rules page. */
function adopt(rules) {
  if (sameRules(rules.spec, inForce.spec)) return;
  inForce = { ...rules, trouble: "" };
  chooseRules(rules);
}

/** @param {LineUp} lineUp */
function newSheet({ seats, every_throw }) {
  const rules = { spec: inForce.spec, text: inForce.text };
  return { do: "new", rules, seats, every_throw };
}

function hasOtherRules() {
  return !sameRules(current.rules, inForce.spec);
}

function keepsItsRules() {
  const [its, next] = [current.rules.name, inForce.spec.name];
  return screen.key === "match"
    ? `This match keeps its rules, ${its}. A new one has the rules of ${next}.`
    : `This sheet keeps its rules, ${its}. A new one has the rules of ${next}.`;
}
