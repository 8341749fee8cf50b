/** The advisor page. It has a stored sheet of its own, and never reads the game in progress. */

import { startCoach } from "../../python/coach.js";
import { guardTaps, listenToKeys, onPress } from "../../ui/controls.js";
import { button, causeOf, element, enable, find, findAll, setText } from "../../ui/dom.js";
import { sayOnce } from "../../ui/notices.js";
import { keepOffline } from "../../device/offline.js";
import { deviceStore } from "../../device/storage.js";

const MOVES_SHOWN = 5;

const coach = startCoach();
const root = find("#advisor");
const prompt = find("#prompt");
/** @type {import("../../views.js").AdvisorView["moves"]} */
let moves = [];
let showAll = false;

/** @param {import("../../views.js").AdvisorView} view */
function paint(view) {
  findAll("[data-die]").forEach((die, place) => {
    const face = view.dice[place];
    die.dataset.face = String(face ?? "");
    die.setAttribute("aria-label", `Die ${place + 1}: ${face ? `${face}, remove` : "not entered"}`);
    enable(die, Boolean(face));
  });
  for (const choice of findAll("[data-left]")) {
    choice.setAttribute("aria-pressed", String(Number(choice.dataset.left) === view.rolls_left));
  }
  findAll("select").forEach((select, at) => {
    /** @type {HTMLSelectElement} */ (select).value = String(view.boxes[at].points ?? "");
    select.classList.toggle("filled", view.boxes[at].filled);
  });
  find(".keypad").classList.toggle("done", !view.can_add);
  enable(find("#undo"), view.can_undo);
  setText(find("#total"), view.total);
  setText(find("#bonus"), view.bonus);
  setText(prompt, view.prompt);
  if (find("#advice").contains(document.activeElement)) prompt.focus();
  find("#advice").hidden = !view.moves.length;
  moves = view.moves;
  paintMoves();
}

function paintMoves() {
  find("#moves").replaceChildren(...(showAll ? moves : moves.slice(0, MOVES_SHOWN)).map(moveRow));
  find("#more").hidden = moves.length <= MOVES_SHOWN;
  find("#more").setAttribute("aria-expanded", String(showAll));
  setText(find("#more"), showAll ? "Show fewer moves" : "Show all moves");
}

/**
 * @param {import("../../views.js").AdvisorView["moves"][number]} move
 * @param {number} rank
 */
function moveRow({ move, text, value, loss }, rank) {
  const parts = [text, rank ? `−${loss.toFixed(2)}` : "best", value.toFixed(2)];
  const spans = parts.flatMap((part) => [element("span", {}, part), " "]);
  return element("li", {}, element("button", { type: "button", "data-move": move }, ...spans));
}

/** @param {object} action */
async function send(action, stored = /** @type {string | null} */ (null)) {
  try {
    const view = await coach.ask("pad.update", { action, stored });
    sayOnce([view.notice]);
    if (view.store !== null && !deviceStore.write("advisor", view.store)) {
      sayOnce(["Storage is blocked or full, so this sheet will not survive a reload."]);
    }
    paint(view);
  } catch (error) {
    const retry = button("Try again", () => location.reload());
    prompt.replaceChildren(`The advisor could not start: ${causeOf(error)}. `, retry);
  }
}

const start = () => send({ do: "start" }, deviceStore.read("advisor"));

guardTaps(document.body);
listenToKeys(root, document.body);
onPress(root, (data) => {
  if (data.add) send({ do: "add", face: Number(data.add) });
  else if (data.die) send({ do: "remove", die: Number(data.die) });
  else if (data.left) send({ do: "rolls", left: Number(data.left) });
  else if (data.move) send({ do: "move", move: data.move });
  else if (data.do) send({ do: data.do });
});
root.addEventListener("change", (event) => {
  const { dataset, value } = /** @type {HTMLSelectElement} */ (event.target);
  send({ do: "write", box: dataset.box, points: value ? Number(value) : null });
});
addEventListener("keydown", (event) => {
  if (event.key === "Backspace" && !event.repeat) send({ do: "remove" });
});
find("#more").addEventListener("click", () => {
  showAll = !showAll;
  paintMoves();
});
addEventListener("storage", (event) => {
  if (event.key?.endsWith(":advisor")) start();
});
start();
keepOffline(coach.started);
