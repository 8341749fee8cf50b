/** A match on this device. The core runs on this thread, so a tap never waits for a computer. */

import { playComputers, skipAhead } from "./computer-turns.js";
import { createThrow } from "../../board/dice-row.js";
import { flourish } from "../../board/flourish.js";
import { createSheet } from "../../board/score-sheet.js";
import { sendPoints } from "../../board/travelling-points.js";
import { tr, trc } from "../../language/messages.js";
import { openSeated, current, send } from "../../together/screen.js";
import { createTurn } from "../../together/whose-turn.js";
import { listenToKeys, onPress } from "../../ui/controls.js";
import { element, find, setAttribute, setText } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";

/** Longer than any double tap, and shorter than anyone needs to read five new dice. */
const HANDOVER_MILLISECONDS = 600;

const main = find("#seated");
const sheet = createSheet();
const dice = createThrow();
const title = element("a", { href: "rules.html", title: tr("Choose the rules") });
const paintTurn = createTurn(() => current.rows);
const skip = find("#skip");
/** The box that passed the turn on, and when. */
let handover = { by: "", at: -Infinity };

/** @param {import("../../views.js").MatchView} view */
function paint(view) {
  const { board, computer, players, seat } = view;
  if (!computer && document.activeElement === skip) find("#whose").focus();
  skip.hidden = !computer;
  main.classList.toggle("watching", computer !== null);
  setAttribute(sheet.node, "aria-label", tr("{player}'s sheet", { player: players[seat].label }));
  setAttribute(sheet.node, "aria-disabled", computer !== null);
  sheet.paint(board);
  const waiting = { can_roll: false, can_hold: false, why_off: "" };
  dice.paint(computer ? { ...board, ...waiting } : board, view.thrown);
  paintTurn(view, board);
  if (!title.isConnected) find("h1").replaceChildren(title);
  setText(title, trc("rules", current.rules.name));
  announce(view.say);
  if (!view.over) for (const kind of view.flourishes) cheer(kind, view.cheer);
  playComputers();
}

/**
 * A bonus is cheered by name, and above the sheet, which is the next player's by now.
 * @param {string} kind
 * @param {string} named
 */
function cheer(kind, named) {
  if (kind === "bonus" && named) flourish(kind, find(".top"), named);
  else flourish(kind, main);
}

/** @param {DOMStringMap} pressed */
function act({ die, box, act: what }) {
  /** @type {import("../../views.js").MatchView | undefined} */
  const view = current.reply.view;
  const repeated = box === handover.by && performance.now() - handover.at < HANDOVER_MILLISECONDS;
  if (!view || view.computer || view.over || repeated) return;
  if (die) send({ do: "hold", die: Number(die) });
  if (what === "roll") send({ do: "roll" });
  if (!box) return;
  sendPoints(find(`[data-box="${box}"]`, sheet.node), find(`#totals [aria-current=true]`));
  send({ do: "take", box });
  if (view.players.length > 1) handover = { by: box, at: performance.now() };
}

Object.assign(sheet.node, { hidden: true }).dataset.board = "";
sheet.node.setAttribute("role", "group");
find("#tray").before(sheet.node);
find("#tray").append(dice.node);
onPress(main, act);
skip.addEventListener("click", skipAhead);
listenToKeys(main, document.body);
openSeated({ key: "match", paint });
