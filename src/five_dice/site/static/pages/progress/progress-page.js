/** The progress page. */

import { startCoach } from "../../python/coach.js";
import { guardTaps } from "../../ui/controls.js";
import { button, causeOf, element, find, setText } from "../../ui/dom.js";
import { addCosts, gameKeys } from "../../device/finished-games.js";
import { exportGames, gamesText, importGames, readText } from "./importing.js";
import { linkToAdvisor } from "../../ui/nav.js";
import { keepOffline } from "../../device/offline.js";
import { loadStyles, openReview } from "../../review/review-view.js";
import { deviceStore } from "../../device/storage.js";
import { gameRow, summaryParts } from "./summary.js";

const COSTED_BETWEEN_PAINTS = 10;

const coach = startCoach();
const styles = loadStyles();
const fileInput = /** @type {HTMLInputElement} */ (find("#file"));
const eraseDialog = /** @type {HTMLDialogElement} */ (find("#erase-dialog"));
const list = element("ol", { class: "games" });
/** @type {Map<string, HTMLElement>} */
const rows = new Map();
/** Games that have been costed, or could not be. */
const tried = new Set();
let costing = false;

/** @returns {Promise<import("../../views.js").Summary>} */
function summarise() {
  const items = gameKeys().map((key) => [key, deviceStore.read(key) ?? ""]);
  return coach.ask("progress.summary", { items });
}

/** @param {string} record */
async function review(record) {
  await styles;
  await openReview(coach, record);
}

/** Rows are reused, so that the focus stays where it is while games are being costed. */
async function refresh() {
  const summary = await summarise();
  find("#summary").replaceChildren(...summaryParts(summary));
  const ordered = summary.games.map((game) => {
    const row = rows.get(game.key) ?? gameRow(game, review);
    rows.set(game.key, row);
    setText(find(".lost", row), game.lost === null ? "" : ` · ${game.lost.toFixed(1)} points lost`);
    return row;
  });
  ordered.reverse();
  if (ordered.length !== list.children.length || ordered.some((r, at) => r !== list.children[at])) {
    list.replaceChildren(...ordered);
  }
  find("#games").hidden = !ordered.length;

  const uncosted = summary.games.filter((game) => game.lost === null && !tried.has(game.key));
  const notes = [
    summary.damaged.length ? `Could not read ${gamesText(summary.damaged.length)}.` : "",
    uncosted.length ? `Still to be reviewed: ${gamesText(uncosted.length)}.` : "",
    deviceStore.works() ? "" : "Storage is blocked or full, so no more games can be kept.",
  ];
  setText(find("#waiting"), notes.join(" ").trim());
  if (uncosted.length && !costing) cost(uncosted.slice(-COSTED_BETWEEN_PAINTS));
}

/** @param {import("../../views.js").PastGame[]} games */
async function cost(games) {
  costing = true;
  for (const { key } of games) {
    tried.add(key);
    await addCosts(coach, key).catch(() => {}); // its own review will name the fault
  }
  costing = false;
  await refresh();
}

/** @param {string} text */
function tell(text) {
  setText(find("#outcome"), text);
}

/** @param {Blob} source A file, or what was typed. */
async function bringIn(source) {
  try {
    if (source.size > Number(fileInput.dataset.limit)) throw new Error(fileInput.dataset.tooLarge);
    tell("Reading…");
    const { games } = await summarise();
    const { said, only } = await importGames(coach, await readText(source), games);
    await refresh();
    tell(said);
    if (only)
      find("#outcome").append(
        " ",
        button("Review it", () => review(only)),
      );
  } catch (error) {
    tell(`Nothing was imported: ${causeOf(error)}.`);
  }
}

find("#export").addEventListener("click", async () => {
  const { games } = await summarise();
  if (games.length) await exportGames(coach, games);
  tell(games.length ? `Exported ${gamesText(games.length)}.` : "There is no game to export yet.");
});
find("#import").addEventListener("click", () => fileInput.click());
fileInput.addEventListener("change", async () => {
  if (fileInput.files?.length) await bringIn(fileInput.files[0]);
  fileInput.value = "";
});
find("#import-typed").addEventListener("click", () => {
  bringIn(new Blob([/** @type {HTMLTextAreaElement} */ (find("#typed")).value]));
});
find("#erase").addEventListener("click", () => eraseDialog.showModal());
find("#erase-no").addEventListener("click", () => eraseDialog.close());
find("#erase-yes").addEventListener("click", async () => {
  const bestToo = /** @type {HTMLInputElement} */ (find("#erase-best")).checked;
  for (const key of [...gameKeys(), ...(bestToo ? ["best"] : [])]) deviceStore.remove(key);
  eraseDialog.close();
  await refresh();
  tell(bestToo ? "Your games and best score are erased." : "Your games are erased.");
});
addEventListener("storage", (event) => {
  if (event.key?.includes(":game:")) refresh();
});

find("#games").append(list);
guardTaps(document.body);
linkToAdvisor();
keepOffline(Promise.all([coach.started, styles]));
refresh().catch((error) => {
  const retry = button("Try again", () => location.reload());
  find("#summary").replaceChildren(`This page could not start: ${causeOf(error)}. `, retry);
});
