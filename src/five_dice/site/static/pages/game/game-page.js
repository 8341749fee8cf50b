/** The game page: sends each action to the core, and paints and stores the view that returns. */

import { animateThrow, paintBoxes } from "../../board/paint-board.js";
import { guardTaps, listenToKeys, onPress } from "../../ui/controls.js";
import { causeOf, enable, find, findAll, setText } from "../../ui/dom.js";
import { paintEnding, prepareEnding } from "./ending.js";
import { keepGame } from "../../device/finished-games.js";
import { sayOnce } from "../../ui/notices.js";
import { keepOffline } from "../../device/offline.js";
import { startPython } from "../../python/runtime.js";
import { deviceStore, tabStore } from "../../device/storage.js";
import { claimTab } from "../../device/tab.js";

/** @typedef {import("../../views.js").GameView} GameView */

const KEPT_ON_DEVICE = "your best score, level or finished games";
const KEPT_IN_TAB = "a game through a reload";

function randomByte() {
  return crypto.getRandomValues(new Uint8Array(1))[0];
}

/**
 * @param {GameView} view
 * @param {boolean} moving Not for the first dice, which should just be there.
 */
function paint(view, moving) {
  paintBoxes(find("#sheet"), view.boxes);
  findAll("#throw [data-die]").forEach((die, place) => {
    die.dataset.face = String(view.dice[place].face);
    die.setAttribute("aria-label", view.dice[place].name);
    die.setAttribute("aria-pressed", String(view.dice[place].held));
    enable(die, view.can_hold);
    if (moving && view.thrown.includes(place)) animateThrow(die);
  });
  for (const level of findAll("[data-level]")) {
    level.setAttribute("aria-pressed", String(level.dataset.level === view.level));
  }
  enable(find("#roll"), view.can_roll);
  setText(find("#roll"), view.roll);
  setText(find("#total"), view.total);
  setText(find("#round"), `${view.round} of ${view.rounds}`);
  setText(find("#target"), view.target);
  setText(find("#best"), view.best ?? "–");
  setText(find("#bonus"), view.bonus);
  setText(find("#bonus-points"), view.bonus_points ?? "");
  find("#meter").style.scale = `${view.bonus_percent}% 1`;
  if (view.say) setText(find("#say"), view.say);
}

/**
 * @param {GameView["store"]} texts
 * @param {boolean} deviceWorks
 * @returns {string | null} The key of a game that has just ended.
 */
function keep({ session, best, level, game }, deviceWorks) {
  const lost = [];
  if (!tabStore.write("session", session)) {
    tabStore.remove("session"); // an older state would be an undo
    lost.push(KEPT_IN_TAB);
  }
  const bestKept = !best || deviceStore.write("best", best);
  const levelKept = !level || deviceStore.write("level", level);
  const key = game ? keepGame(game) : null;
  if (!deviceWorks || !bestKept || !levelKept || (game && !key)) lost.unshift(KEPT_ON_DEVICE);
  sayOnce(
    lost,
    (what) => `Storage is blocked or full, so this page cannot keep ${what.join(", nor ")}.`,
  );
  return key;
}

async function start() {
  const [{ python, rules }] = await Promise.all([startPython("game.json"), claimTab()]);
  const update = python.pyimport("five_dice.core.app.game_door").connect(rules, randomByte);

  /**
   * @param {object} action
   * @param {boolean} starting
   */
  function send(action, starting = false) {
    const stored = {
      best: deviceStore.read("best"),
      level: starting ? deviceStore.read("level") : null,
      session: starting ? tabStore.read("session") : null,
    };
    /** @type {GameView} */
    const view = JSON.parse(update(JSON.stringify({ ...action, stored })));
    sayOnce(view.notices);
    const key = keep(view.store, !starting || deviceStore.works());
    paint(view, !starting);
    paintEnding(view, key);
  }

  send({ do: "start" }, true);
  find("#loading").remove();
  for (const control of findAll("#new, [data-level]")) enable(control, true);
  onPress(find("#game"), ({ die, box, level, act }) => {
    if (die) send({ do: "hold", die: Number(die) });
    else if (box) send({ do: "take", box });
    else if (level) send({ do: "level", level });
    else if (act) send({ do: act });
  });
  listenToKeys(find("#game"), document.body);
  addEventListener("storage", (event) => {
    if (event.key?.endsWith(":best")) send({ do: "refresh" });
  });
}

guardTaps(document.body);
try {
  await start();
  // Only once the first dice are on screen.
  requestAnimationFrame(() => setTimeout(() => keepOffline(prepareEnding()), 200));
} catch (error) {
  setText(find("#loading-text"), `The game could not start: ${causeOf(error)}.`);
  find("#loading").classList.add("failed");
}
