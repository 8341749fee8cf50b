/** Today's five, the player's own mistakes, and the lessons with their drills. */

import { now } from "../../device/calendar.js";
import { rulesInForce } from "../../device/rule-choice.js";
import { tr } from "../../language/messages.js";
import { request, startWorker } from "../../python/requests.js";
import { find, findAll, setText } from "../../ui/dom.js";
import { startFrame } from "../../ui/frame.js";
import { sayOnce } from "../../ui/notices.js";
import { withProgress } from "../../ui/waiting.js";
import { openRun } from "./practice-run.js";

/** @import { PracticeHome, PracticeOffer } from "../../views.js" */

const OLD_GAMES_A_VISIT = 10;
/** Parts of the strategy guide, which links still name. */
const FORMER_PARTS = new Map([
  ["keeping", "one-number"],
  ["writing", "bonus"],
]);

startWorker().catch(() => {}); // the first request reports a failure
const inForce = await rulesInForce();
const drillRules = rulesAskedFor();
let running = Promise.resolve();
let suggested = "";

/** A review's link names the rules of its game, which need not be the chosen ones. */
async function rulesAskedFor() {
  const wanted = new URLSearchParams(location.search).get("set");
  if (!wanted || wanted === inForce.fingerprint) return inForce.spec;
  const found = await request("practice.find_rules", { wanted }).catch(() => null);
  if (!found) sayOnce([tr("The rules of that game are not on this device.")]);
  return found ?? inForce.spec;
}

/** @param {import("./practice-run.js").Wanted} wanted */
function run(wanted) {
  if (document.querySelector("dialog[open]")) return;
  running = openRun(wanted, drillRules).then((next) => refresh().then(() => showLesson(next)));
}

async function refresh() {
  paint(await request("practice.home", { day: now().day, rules: await drillRules }));
}

/** @param {PracticeHome} home */
function paint(home) {
  paintOffer("#today", home.today);
  paintOffer("#mistakes", home.mistakes);
  paintOffer("#suggested", home.suggestion);
  suggested = home.suggested;
  setText(find("#drill-rules"), home.note);
  find("#drill-rules").hidden = !home.note;
  for (const lesson of findAll(".lesson")) {
    find(".tick", lesson).hidden = !home.passed.includes(lesson.id);
    find(".habits", lesson).hidden = !(lesson.id in home.drills);
  }
  for (const start of findAll("[data-drill]"))
    start.hidden = !(`${start.dataset.drill}` in home.drills);
  for (const start of findAll(".habits > button")) {
    setText(find(".last", start), home.drills[`${start.dataset.drill}`] ?? "");
  }
}

/**
 * @param {string} card
 * @param {PracticeOffer} offer
 */
function paintOffer(card, { text, start }) {
  setText(find(`${card} > p`), text);
  setText(find(`${card} > button`), start);
  const focused = document.activeElement === find(`${card} > button`);
  find(`${card} > button`).hidden = !start;
  for (const playInstead of findAll(`${card} > a`)) {
    playInstead.hidden = start !== "";
    if (focused && !start) playInstead.focus();
  }
}

/** @param {string} id Of a lesson, or of one of its habits. */
function showLesson(id) {
  const lesson = document.getElementById(FORMER_PARTS.get(id) ?? id)?.closest(".lessons > li");
  if (!lesson) return;
  find("details", lesson).setAttribute("open", "");
  find("summary", lesson).focus({ preventScroll: true });
  lesson.scrollIntoView();
}

/** @returns {Promise<string[]>} The keys of the games that have not been reviewed. */
async function readGames() {
  const unreviewed = await request("practice.read_games", {});
  await refresh();
  return unreviewed;
}

/**
 * Old and imported games give up their mistakes a few at a time, and never during a run.
 * @param {string[]} keys
 */
async function reviewOldGames(keys) {
  if (!keys.length) return;
  /** @param {import("../../ui/waiting.js").Watching} watching */
  const review = async ({ onProgress, signal }) => {
    for (const [done, key] of keys.entries()) {
      await running;
      if (signal.aborted) return;
      onProgress(tr("Looking through your older games"), done / keys.length);
      await request("progress.summarise", { key }).catch(() => null); // Progress names a damaged game
      if (done === 0) await readGames();
    }
  };
  await withProgress(find("#arriving"), review, { stoppable: true });
  await readGames();
}

/** What starts a run leaves the address, so that Back and a reload do not start it again. */
function followAddress() {
  const address = new URL("learn.html" + location.search + location.hash, location.href);
  const [habit, today] = [address.searchParams.get("habit"), address.hash === "#today"];
  showLesson(habit ?? address.hash.slice(1));
  address.searchParams.delete("habit");
  if (today) address.hash = "";
  history.replaceState(history.state, "", address);
  if (habit !== null) run({ kind: "drill", topic: habit });
  else if (today) run({ kind: "today" });
}

startFrame(startWorker());
sayOnce([inForce.trouble]);
for (const start of findAll("[data-run]")) {
  const kind = start.dataset.run === "today" ? "today" : "mistakes";
  start.addEventListener("click", () => run({ kind }));
}
for (const start of findAll("[data-drill]")) {
  start.addEventListener("click", () => run({ kind: "drill", topic: start.dataset.drill }));
}
for (const lesson of findAll(".lesson")) {
  // Opening one closes another, which may have stood above it.
  lesson.addEventListener("toggle", () => {
    if (lesson.hasAttribute("open")) lesson.scrollIntoView({ block: "nearest" });
  });
}
find("#suggested > button").addEventListener("click", () => showLesson(suggested));
followAddress();
addEventListener("hashchange", followAddress);
const unreviewed = await withProgress(find("#arriving"), readGames, { doing: tr("Getting ready") });
// A page left open overnight, or beside a game in another tab, catches up when it is looked at.
document.addEventListener("visibilitychange", () => document.hidden || readGames());
await running;
await request("practice.warm_up", now()).catch(() => null); // starting it would say why
await reviewOldGames((unreviewed ?? []).slice(0, OLD_GAMES_A_VISIT));
