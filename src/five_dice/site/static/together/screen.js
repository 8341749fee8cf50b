/** What a match and a pad do alike: talk to the core, and show the line-up, board or end. */

import { paintCard, printBlank, printSheets } from "./all-sheets.js";
import { showLobby } from "./lobby.js";
import { showEnd } from "./match-end.js";
import { openPastMatches, openTonight, showPastMatches } from "./past-matches.js";
import { openPlayers } from "./players.js";
import { ruleSelect } from "./rule-select.js";
import { chooseRules, rulesInForce, sameRules } from "../device/rule-choice.js";
import { tr, trc } from "../language/messages.js";
import { openScreen } from "../python/screen.js";
import { button, element, find, findAll } from "../ui/dom.js";
import { showFailedStart, startFrame } from "../ui/frame.js";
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
  ruleFile: "",
  /** @type {import("../views.js").RowView[]} */
  rows: [],
  /** Rises whenever a game is begun or read anew. */
  game: 0,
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

/** @param {Screen} chosen */
export async function openSeated(chosen) {
  screen = chosen;
  const started = start();
  startFrame(started, { claim: screen.key !== "advisor" });
  await started.catch(showFailedStart);
}

async function start() {
  const [opened, rules] = await Promise.all([openScreen(), rulesInForce()]);
  [update, inForce] = [/** @type {typeof update} */ (opened), rules];
  sayOnce([inForce.trouble]);
  const { view } = send({ do: "open" });
  if (view && hasOtherRules()) {
    const blank = view.can_undo === false && !current.reply.in_play && !view.over;
    // Only the address, as in pad.html?rules=yatzy, changes the rules of a sheet that is there.
    if (blank && inForce.asked)
      begin({ seats: view.players, every_throw: view.every_throw, rules: inForce });
    else if (!view.over && (inForce.asked || screen.key !== "advisor"))
      rulesNotice = sayOnce([keepsItsRules()]);
  }
  const tools = {
    "#new, #choose-rules": startAnother,
    "#open-players": () => openPlayers(lobby(), { current, send }),
    "#open-tonight": openTonight,
    "#open-past": openPastMatches,
  };
  for (const [selector, open] of Object.entries(tools)) {
    for (const tool of findAll(selector)) tool.addEventListener("click", () => open());
  }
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
  if (reply.rules) {
    const { rules, rule_file: ruleFile, rows } = reply;
    Object.assign(current, { rules, ruleFile, rows, game: current.game + 1 });
  }
  if (!reply.view || reply.view.over || !hasOtherRules()) rulesNotice?.remove();
  if (!reply.view && screen.key === "advisor") return send(newSheet({ ...ALONE, rules: inForce }));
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
  for (const tool of findAll("#new, #undo, #open-players")) tool.hidden = !view;
  for (const tools of findAll("#table-tools")) tools.hidden = false;
  offBoard.hidden = board;
  offBoard.replaceChildren();
  if (!view) {
    showLobby(offBoard, lobby(), inForce, begin);
    showPastMatches(offBoard.appendChild(element("div")));
  }
  if (result && rematch) {
    const again = () => begin({ seats: rematch, every_throw: view.every_throw });
    const counted = screen.key !== "advisor";
    const label = counted ? tr("Rematch") : tr("New sheet");
    const { players } = view;
    const more = [button(tr("Print"), () => printSheets(current.rules, { players, result }))];
    const card = showEnd(offBoard, result, { label, again, fresh: !first, counted, more });
    paintCard(card, { rows: current.rows, players }, null, screen.key !== "match");
    if (screen.key === "pad") {
      const blank = button(tr("Print blank sheets"), () =>
        printBlank(current.rules, rematch.length),
      );
      card.after(element("p", {}, blank));
    }
  }
  if (!first) scrollTo(0, 0);
  if (!first && board) find("#whose").focus();
}

function lobby() {
  return /** @type {import("../views.js").LobbyView} */ (ask({ do: "lobby" }).lobby);
}

function startAnother() {
  const small = screen.key === "advisor";
  const title = screen.key === "match" ? tr("New match") : tr("New sheet");
  const { content, close } = openOverlay(title, { small });
  if (!small) return showLobby(content, lobby(), inForce, (lineUp) => begin(lineUp, close));
  const rules = ruleSelect({ spec: current.rules, text: current.ruleFile, fingerprint: "" });
  const start = () => begin({ ...ALONE, rules: rules.chosen() }, close);
  const go = button(tr("Start"), start, { class: "primary" });
  content.append(element("div", { class: "lobby" }, rules.node, go));
}

/**
 * @param {LineUp} lineUp
 * @param {() => void} [clearAway] Called first, so that the board can speak and take the focus.
 * @returns {Promise<string | null>} What is wrong with the line-up, or null if called off.
 */
async function begin(lineUp, clearAway) {
  const { error, in_play } = ask({ do: "check", seats: lineUp.seats });
  if (error) return error;
  const title = screen.key === "match" ? tr("Start a new match?") : tr("Start a new sheet?");
  const text =
    screen.key === "advisor"
      ? tr("The scores so far will be lost.")
      : tr("The scores so far will be lost. To save them, choose “Finish now” under Players.");
  const question = { title, text, yes: tr("Start anew"), no: tr("Keep it") };
  if (in_play && !(await confirmChoice(question))) return null;
  if (lineUp.rules && screen.key !== "advisor") adopt(lineUp.rules);
  clearAway?.();
  return send({ ...newSheet(lineUp), replace: in_play }).error ?? "";
}

/** @param {RuleChoice} rules They come into force, as if chosen on the Rules page. */
function adopt(rules) {
  if (sameRules(rules.spec, inForce.spec)) return;
  inForce = { ...rules, trouble: "" };
  chooseRules(rules);
}

/** @param {LineUp} lineUp Without rules, those of the game on screen stay. */
function newSheet({ seats, every_throw, rules }) {
  return { do: "new", rules: rules && { spec: rules.spec, text: rules.text }, seats, every_throw };
}

function hasOtherRules() {
  return !sameRules(current.rules, inForce.spec);
}

function keepsItsRules() {
  const names = {
    rules: trc("rules", current.rules.name),
    other_rules: trc("rules", inForce.spec.name),
  };
  return screen.key === "match"
    ? tr("This match keeps its rules, {rules}. For {other_rules}, tap New.", names)
    : tr("This sheet keeps its rules, {rules}. For {other_rules}, tap New.", names);
}
