/** What there is to practise today: Today's five, the player's own mistakes, and the drills. */

import { rulesInForce } from "../../device/rule-choice.js";
import { request, startWorker } from "../../python/requests.js";
import { button, element, find, findAll, setText } from "../../ui/dom.js";
import { startFrame } from "../../ui/frame.js";
import { sayOnce } from "../../ui/notices.js";
import { withProgress } from "../../ui/waiting.js";
import { now, openRun } from "./practice-run.js";

/** @import { DrillGroup, PracticeHome, PracticeOffer } from "../../views.js" */

const OLD_GAMES_A_VISIT = 10;

startWorker().catch(() => {}); // the first request reports a failure
const { spec, trouble } = await rulesInForce();
let running = Promise.resolve();

/** @param {import("./practice-run.js").Wanted} wanted */
function run(wanted) {
  if (!document.querySelector("dialog[open]")) running = openRun(wanted, spec).then(refresh);
}

async function refresh() {
  paint(await request("practice.home", { day: now().day, rules: spec }));
}

/** @param {PracticeHome} home */
function paint({ today, mistakes, groups }) {
  paintOffer("#today", today);
  paintOffer("#mistakes", mistakes);
  if (!find("#drills").childElementCount) find("#drills").append(...groups.map(drillGroup));
  for (const { habit, last, costly } of groups.flatMap(({ drills }) => drills)) {
    setText(find(`[data-habit="${habit}"] .last`), last && `Last: ${last}`);
    setText(find(`[data-habit="${habit}"] .costly`), costly ? "One of your costliest habits" : "");
  }
  find("#offers").hidden = false;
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

/** @param {DrillGroup} group */
function drillGroup({ title, drills }) {
  const rows = drills.map(({ habit, label }) => {
    const start = button("", () => run({ kind: "drill", habit }), { "data-habit": habit });
    start.append(element("span", {}, label, " ", element("small", { class: "costly" })));
    start.append(" ", element("span", { class: "last quiet" }));
    return element("li", {}, start);
  });
  return element(
    "section",
    {},
    element("h3", {}, title),
    element("ul", { class: "list" }, ...rows),
  );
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
      onProgress("Looking through your older games", done / keys.length);
      await request("progress.summarise", { key }).catch(() => null); // Progress names a damaged game
      if (done === 0) await readGames();
    }
  };
  await withProgress(find("#mistakes"), review, { stoppable: true });
  await readGames();
}

function followAddress() {
  const address = new URL(location.href);
  const habit = address.searchParams.get("habit");
  if (habit === null) return;
  // Back and a reload then lead to the list, not into the drill again.
  address.searchParams.delete("habit");
  history.replaceState(history.state, "", address);
  run({ kind: "drill", habit });
}

startFrame(startWorker());
sayOnce([trouble]);
setText(find("#drill-rules"), spec.name);
for (const start of findAll("[data-run]")) {
  const kind = start.dataset.run === "today" ? "today" : "mistakes";
  start.addEventListener("click", () => run({ kind }));
}
followAddress();
const unreviewed = await withProgress(find("#arriving"), readGames, { doing: "Getting ready" });
// A page left open overnight, or beside a game in another tab, catches up when it is looked at.
document.addEventListener("visibilitychange", () => document.hidden || readGames());
await running;
await request("practice.warm_up", now()).catch(() => null); // starting it would say why
await reviewOldGames((unreviewed ?? []).slice(0, OLD_GAMES_A_VISIT));
