/** A challenge: opened from its link or from this device, played, and sent on. */

import { showInvitation, showWaiting } from "./invitation.js";
import { offerChallenge } from "./sending.js";
import { createThrow } from "../../board/dice-row.js";
import { flourish } from "../../board/flourish.js";
import { createSheet } from "../../board/score-sheet.js";
import { sendPoints } from "../../board/travelling-points.js";
import { findLink } from "../../device/links.js";
import { tabStore } from "../../device/storage.js";
import { tr } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { openScreen } from "../../python/screen.js";
import { paintCard } from "../../together/all-sheets.js";
import { showEnd } from "../../together/match-end.js";
import { createTurn } from "../../together/whose-turn.js";
import { listenToKeys, onPress } from "../../ui/controls.js";
import { button, causeOf, element, find, findAll } from "../../ui/dom.js";
import { showFailedStart, startFrame } from "../../ui/frame.js";
import { askForLink } from "../../ui/link-dialogs.js";
import { announce, say, sayOnce } from "../../ui/notices.js";

/** @import { ChallengeCopies, ChallengeEnding, ChallengeView } from "../../views.js" */
/** @typedef {{do: string} & Record<string, unknown>} Action */

const main = find("#seated");
const offBoard = find("#off-board");
const sheet = createSheet();
const dice = createThrow();
const paintTurn = createTurn(() => rows);
const screen = /** @type {Promise<(action: Action) => ChallengeView>} */ (openScreen());
/** @type {Awaited<typeof screen>} */
let update;
/** @type {ChallengeCopies} */
let copies = { challenge: "", archived: "", linked: "", about: "" };
/** @type {HTMLElement | undefined} Why the last link did not open. */
let refusal;
let shown = "";
/** @type {import("../../views.js").RowView[]} */
let rows = [];

let opening = Promise.resolve();

/**
 * One after the other, so that no link is lost to the next.
 * @param {string} [again] The id of the one on screen, which another tab may have changed.
 */
function open(again, address = location.href) {
  const next = openFrom.bind(null, new URL(address).hash, again);
  return (opening = opening.then(next, next));
}

/**
 * @param {string} hash It stays in the address, so that it can be passed to another browser.
 * @param {string} [again]
 */
async function openFrom(hash, again) {
  const link = again ? null : findLink(hash);
  const saved = again || /^#saved=([0-9a-f]+)$/.exec(hash)?.[1];
  let [found, trouble] = [{ challenge: "", archived: "", linked: "", about: "" }, ""];
  try {
    if (link?.kind === "rules") return location.replace(link.address);
    if (link) found = await request("challenge.find", { link: await link.read() });
    else if (saved) found = await request("challenge.find", { saved });
  } catch (error) {
    trouble = tr("The challenge cannot be opened: {cause}.", { cause: causeOf(error) });
  }
  update = await screen;
  copies = found;
  tabStore.write("challenge", copies.challenge); // for Help
  const view = send({ do: "open", ...copies });
  if (saved && !(view.invitation ?? view.playing ?? view.ending))
    trouble ||= tr("That challenge is no longer on this device.");
  refusal?.remove();
  if (trouble) refusal = say(trouble);
}

/** @param {Action} action */
function send(action) {
  const view = update(action);
  sayOnce(view.notices ?? []);
  if (view.error) say(tr("That did not work: {cause}.", { cause: view.error }));
  if (view.overtaken) open(copies.challenge);
  else if (action.do === "decline") location.replace("challenge.html");
  else paint(view, action.do !== "open");
  return view;
}

/**
 * @param {ChallengeView} view
 * @param {boolean} moved Whether the player has just done something here.
 */
function paint(view, moved) {
  const { invitation, playing, ending } = view;
  const part = playing ? "board" : JSON.stringify([invitation, ending?.link, ending?.card]);
  if (part !== shown) {
    shown = part;
    main.classList.toggle("play", Boolean(playing));
    main.classList.toggle("page", !playing);
    for (const node of findAll("[data-board]")) node.hidden = !playing;
    offBoard.hidden = Boolean(playing);
    offBoard.replaceChildren();
    if (invitation) showInvitation(offBoard, invitation, copies.about, send);
    else if (ending) showEnding(ending, moved);
    else if (!playing) showWaiting(offBoard);
    scrollTo(0, 0);
    if (playing && moved) find("#whose").focus();
  }
  if (!playing) return;
  sheet.paint(playing.board);
  dice.paint(playing.board, view.thrown ?? []);
  rows = playing.rows;
  paintTurn(playing, playing.board);
  announce(view.say ?? "");
  for (const kind of view.flourishes ?? []) flourish(kind, main);
}

/**
 * @param {ChallengeEnding} ending
 * @param {boolean} fresh
 */
function showEnding(ending, fresh) {
  const { result, solo } = ending;
  const again = () =>
    offerChallenge(tr("Send the challenge"), ending).catch((error) =>
      say(tr("There is no link: {cause}.", { cause: causeOf(error) })),
    );
  const label = ending.answers ? tr("Send it back") : tr("Challenge another friend");
  const card = showEnd(offBoard, result, { label, again, fresh, solo });
  paintCard(card, ending.card, null, false);
  const paste = button(tr("Paste a link"), askForLink);
  card.after(element("div", { class: "actions more" }, paste));
}

/** @param {DOMStringMap} pressed */
function act({ die, box, act: what }) {
  if (die) send({ do: "hold", die: Number(die) });
  else if (what === "roll") send({ do: "roll" });
  else if (box) {
    sendPoints(find(`[data-box="${box}"]`, sheet.node), find("#totals [aria-current=true]"));
    send({ do: "take", box });
  }
}

Object.assign(sheet.node, { hidden: true }).dataset.board = "";
find("#tray").before(sheet.node);
find("#tray").append(dice.node);
onPress(main, act);
listenToKeys(main, document.body);
const opened = open();
startFrame(opened);
opened.catch(showFailedStart);
addEventListener("hashchange", ({ newURL }) => open("", newURL));
addEventListener("pageshow", ({ persisted }) => persisted && open(copies.challenge));
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(`:challenge:${copies.challenge}`)) open(copies.challenge);
});
