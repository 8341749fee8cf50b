/** The score pad, and the advisor: a pad with one seat and advice on. */

import { paintAdvice, paintAim } from "./advice-panel.js";
import { askPoints, askTarget } from "./pad-questions.js";
import { keepAwake } from "./wake-lock.js";
import { createDice } from "../../board/dice-row.js";
import { createSheet } from "../../board/score-sheet.js";
import { sound } from "../../board/sound.js";
import { sendPoints } from "../../board/travelling-points.js";
import { tr, trn } from "../../language/messages.js";
import { startWorker } from "../../python/requests.js";
import { openSeated, current, send } from "../../together/screen.js";
import { createTurn } from "../../together/whose-turn.js";
import { listenToKeys, onPress } from "../../ui/controls.js";
import { button, element, enable, find, findAll, setAttribute, setText } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";

/** @typedef {import("../../views.js").PadView} PadView */

/** Keypad taps may come at any speed, so one too many must not hit what takes its place. */
const SETTLE_MILLISECONDS = 400;

const main = find("#seated");
const entry = find("#entry");
const sheet = createSheet({ correctable: true });
const entered = createDice({ keys: false });
const keeping = createDice({ keys: false });
const paintTurn = createTurn(() => current.rows, act);
/** @type {PadView} */
let view;
/** @type {boolean[]} */
let held = [];
let lastAdded = -Infinity;

const key = document.body.dataset.page === "advisor.html" ? "advisor" : "pad";
layOut();
find("#advice-on").hidden = key === "advisor";
listen();
openSeated({ key, paint });
if (key === "advisor") startWorker().catch(() => {}); // the first question reports a failure

function layOut() {
  Object.assign(sheet.node, { hidden: true }).dataset.board = "";
  find("#tray").before(sheet.node);
  find("#entered").prepend(entered.node);
  entered.node.setAttribute("aria-label", tr("Dice so far: tap one to remove it"));
  // A removed die's place is taken by the next, which a double tap would remove too.
  for (const die of findAll(".die", entered.node)) delete die.dataset.quick;
  keeping.node.setAttribute("aria-label", tr("Dice to hold"));
  const keep = () => view.dice.filter((_, place) => held[place]).map((die) => die.face);
  const throwAgain = button(tr("Roll the rest"), () => send({ do: "move", keep: keep() }));
  find("#keeping").append(keeping.node, throwAgain);
}

function listen() {
  onPress(entered.node, ({ die }) => send({ do: "remove", die: Number(die) }));
  onPress(keeping.node, ({ die }) => {
    held[Number(die)] = !held[Number(die)];
    sound("hold");
    paintKeeping();
  });
  onPress(main, act);
  find("#advice-on").addEventListener("click", () => send({ do: "advice", on: !view.advice }));
  find("#aim").addEventListener("click", () => askTarget(view));
  /** @param {MouseEvent} tap */
  const settle = (tap) => {
    const onKeypad = find("#keypad").contains(/** @type {Node} */ (tap.target));
    const soon = performance.now() - lastAdded < SETTLE_MILLISECONDS;
    if (tap.detail > 0 && soon && !onKeypad) tap.stopPropagation();
  };
  entry.addEventListener("click", settle, { capture: true });
  listenToKeys(main, document.body);
  addEventListener("keydown", ({ key, repeat }) => {
    const onBoard = main.matches(".play") && !document.querySelector("dialog[open]");
    if (key === "Backspace" && !repeat && onBoard) send({ do: "remove" });
  });
}

/** @param {DOMStringMap} pressed */
function act({ add, left, box, seat, do: what }) {
  if (box && !seat) sendOffer(box);
  if (add) lastAdded = performance.now();
  if (add) send({ do: "add", face: Number(add) });
  else if (left) send({ do: "rolls", left: Number(left) });
  else if (box) send({ do: "box", box, seat: Number(seat ?? view.seat) });
  else if (seat) send({ do: "seat", seat: Number(seat) });
  else if (what) send({ do: what });
}

/** @param {string} id A box without an offer asks for its points instead. */
function sendOffer(id) {
  const offered = view.sheet.boxes.some(
    (box) => box.id === id && !box.filled && box.points !== null,
  );
  if (!offered) return;
  const total = find(view.players.length > 1 ? "#totals [aria-current=true]" : "#whose");
  sendPoints(find(`[data-box="${id}"]`, sheet.node), total);
}

/** @param {PadView} next */
function paint(next) {
  view = next;
  const hadFocus = entry.contains(document.activeElement);
  sheet.paint(view.sheet);
  main.style.setProperty("--sheet-rows", find(".sheet").style.getPropertyValue("--rows"));
  paintTurn(view, { round: view.round, rounds: view.sheet.rounds });
  main.classList.toggle("away", view.away);
  entered.paint(view.dice, true);
  paintRolls();
  enable(find("#undo"), view.can_undo);
  enable(find("#clear"), view.dice[0].face > 0);
  setAttribute(find("#advice-on"), "aria-pressed", view.advice);
  setText(find("#prompt"), view.prompt);
  const advising = Boolean(view.question?.dice.length);
  const keeps = view.can_keep && !view.advice;
  find("#tray").dataset.mode = view.advice ? "advice" : view.rolls.length ? "throws" : "points";
  find("#prompt").classList.toggle("unseen", advising && !view.refused);
  find("#hint").hidden = !view.advice || current.reply.in_play || view.dice[0].face > 0;
  find("#keypad").hidden = advising || keeps;
  for (const key of findAll("#keypad button")) enable(key, view.can_add);
  find("#keeping").hidden = !keeps;
  held = view.dice.map((die) => die.held);
  if (keeps) paintKeeping();
  paintAdvice(view.question);
  const focused = document.activeElement;
  if (hadFocus && (!entry.contains(focused) || focused?.closest("[hidden]")))
    find("#prompt").focus();
  announce(view.say);
  keepAwake(!view.over);
  if (view.asking) askPoints(view.asking);
}

function paintKeeping() {
  const dice = view.dice.map((die, place) => ({ ...die, held: held[place] }));
  keeping.paint(dice, true);
  enable(find("#keeping > button"), held.includes(false));
}

function paintRolls() {
  const rolls = find("#rolls");
  if (rolls.children.length !== view.rolls.length) {
    const choices = view.rolls.map((left) =>
      element(
        "button",
        {
          type: "button",
          "data-left": left,
          "aria-label": trn("{count} roll left", "{count} rolls left", left),
        },
        String(left),
      ),
    );
    rolls.replaceChildren(...choices);
  }
  for (const choice of findAll("button", rolls)) {
    setAttribute(choice, "aria-pressed", choice.dataset.left === String(view.rolls_left));
  }
  find("#rolls-label").hidden = rolls.hidden = !view.rolls.length;
  find("#rolls-row").hidden = !view.rolls.length && !view.advice;
  find("#aim").hidden = !view.advice;
  paintAim(view.target);
}
