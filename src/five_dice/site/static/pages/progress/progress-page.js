/** The progress page: strength, habits and games under one rule set, and the device's backup. */

import { carryOut, eraseAll, exportAll, gamesText } from "./backup.js";
import { paintGames } from "./game-list.js";
import { holdingOutcomeStill, noteList, notesAreAbout, tell, tellUnder } from "./outcome.js";
import { summaryParts } from "./progress-figures.js";
import { selectLine, setTypedText, showDraft, startTyping, typedText } from "./typing.js";
import { readFile } from "../../device/file-text.js";
import { gameKeys } from "../../device/finished-games.js";
import { rulesInForce } from "../../device/rule-choice.js";
import { BUILT_IN_IDS } from "../../device/site-facts.js";
import { deviceStore } from "../../device/storage.js";
import { request, startWorker } from "../../python/requests.js";
import { button, causeOf, element, find, setText } from "../../ui/dom.js";
import { startFrame } from "../../ui/frame.js";
import { say, sayOnce } from "../../ui/notices.js";
import { confirmChoice } from "../../ui/overlay.js";
import { progressBar, withProgress } from "../../ui/waiting.js";

/** @import { ListedGame, ProgressView } from "../../views.js" */

const PAINT_EVERY_MILLISECONDS = 2000;

startWorker().catch(() => {}); // the first request reports a failure
const { spec, fingerprint, trouble } = await rulesInForce();
const fileInput = /** @type {HTMLInputElement} */ (find("#file"));
const ruleSet = /** @type {HTMLSelectElement} */ (find("#rule-set"));
let shown = fingerprint;
let painted = "";
/** Games that could not be reviewed. Opening one says why. */
const failed = new Set();
/** @type {AbortController | null} */
let background = null;
/** While the player waits for something, no game is reviewed in the background. */
let busy = false;

async function refresh() {
  const view = await request("progress.view", {
    rules: spec,
    fingerprint,
    shown,
  });
  shown = view.shown;
  const waiting = view.games.filter((game) => !game.summarised && !failed.has(game.key));
  const notes = [
    view.damaged.length ? `Could not read ${gamesText(view.damaged.length)}.` : "",
    waiting.length ? `Still to be reviewed: ${gamesText(waiting.length)}.` : "",
    deviceStore.works() ? "" : "Storage is blocked or full, so no more games can be kept.",
  ];
  holdingOutcomeStill(() => {
    paint(view);
    setText(find("#waiting"), notes.join(" ").trim());
  });
  if (waiting.length && !background && !busy) summariseSome(waiting.reverse());
}

/** @param {ProgressView} view */
function paint(view) {
  paintGames(view.games, { review: reviewGame, remove: deleteGame });
  const choices = view.rule_sets.map(({ fingerprint: value, name, games }) =>
    element("option", { value }, `${name} (${games})`),
  );
  if (ruleSet.textContent !== choices.map((choice) => choice.textContent).join("")) {
    ruleSet.replaceChildren(...choices);
  }
  ruleSet.value = shown;
  find("#played-under").hidden = choices.length < 2 && spec.id === "five-dice";
  if (painted === (painted = JSON.stringify(view))) return;
  const other = shown !== fingerprint && BUILT_IN_IDS.includes(view.rules_id);
  const summary = find("#summary");
  const focused = summary.querySelector(":focus")?.getAttribute("href");
  summary.replaceChildren(...summaryParts(view, other ? `&rules=${view.rules_id}` : ""));
  [...summary.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}

/** @param {ListedGame[]} games Newest first. */
async function summariseSome(games) {
  const { signal } = (background = new AbortController());
  const until =
    performance.now() +
    (find("#summary").querySelector("#strength") ? PAINT_EVERY_MILLISECONDS : 0);
  for (const { key } of games) {
    const done = await request("progress.summarise", { key }, { signal }).catch(() => false);
    if (signal.aborted) break;
    if (!done) failed.add(key);
    if (performance.now() > until) break;
  }
  background = null;
  await refresh();
}

/**
 * @param {string} record
 * @param {number} [seat]
 */
async function review(record, seat) {
  busy = true;
  background?.abort();
  try {
    const { openReview } = await import("../../review/review-view.js");
    await openReview(record, { seat });
    const dialog = document.querySelector("dialog[open]");
    if (dialog) await new Promise((closed) => dialog.addEventListener("close", closed));
  } catch (error) {
    say(`The review could not load: ${causeOf(error)}`);
  }
  busy = false;
}

/** @param {ListedGame} game */
async function reviewGame({ key, record }) {
  await review(record);
  // The review may have judged more rounds by chance than the summary had.
  await request("progress.summarise", { key, opened: true }).catch(() => null);
  await refresh();
}

/**
 * @param {ListedGame} game
 * @param {string} name
 */
async function deleteGame({ key }, name) {
  const text = `This removes ${name}. Your best score stays.`;
  if (!(await confirmChoice({ title: "Delete this game?", text, yes: "Delete", no: "Keep it" })))
    return;
  const row = [...find(".games").children].findIndex((item) =>
    item.contains(document.activeElement),
  );
  deviceStore.remove(key);
  await refresh();
  const rows = [...find(".games").children];
  const next = rows[row] ?? rows.at(-1);
  (next?.querySelector("button") ?? find("#export")).focus();
}

/**
 * @param {Blob} source
 * @param {boolean} wasTyped
 */
async function bringIn(source, wasTyped) {
  if (source.size > Number(fileInput.dataset.limit)) throw new Error(fileInput.dataset.tooLarge);
  const stopper = new AbortController();
  const bar = progressBar("Reading", () => stopper.abort(new Error("it was stopped")));
  tell("", bar.node);
  const text = wasTyped ? typedText() : await readFile(source);
  const fields = { text, rules: spec };
  const plan = await request("progress.plan_import", fields, {
    onProgress: bar.update,
    signal: stopper.signal,
  });
  const { said, kept, notes: leftOut } = await carryOut(plan);
  const notes = [...plan.notes, ...leftOut];
  if (kept.length && !kept.some((game) => game.fingerprint === shown)) shown = kept[0].fingerprint;
  // Text that has notes stays in view, to be corrected, but is no longer a draft.
  const done = wasTyped && plan.whole && !leftOut.length && typedText() === text;
  if (done) setTypedText(notes.length ? text : "");
  if (plan.writes.length) showDraft();
  notesAreAbout(wasTyped ? text : "");
  await refresh();

  const offers = plan.reviews.map(({ label, record, seat }) =>
    button(label, () => review(record, seat).then(refresh)),
  );
  const actions = offers.length ? [element("div", { class: "actions" }, ...offers)] : [];
  const line = plan.notes.find((note) => note.fault)?.line;
  if (wasTyped && line) selectLine(line);
  tell(
    said || (offers.length ? "Nothing new was imported." : "Nothing was imported."),
    ...noteList(notes, text),
    ...actions,
  );
}

/**
 * @param {string} failure
 * @param {() => Promise<unknown>} work
 * @param {string} place Where the outcome shows.
 */
async function attempt(failure, work, place = "#backup") {
  tellUnder(place);
  busy = true;
  background?.abort();
  await work().catch((error) => tell(`${failure}: ${causeOf(error)}.`));
  busy = false;
  await refresh();
}

find("#export").addEventListener("click", () =>
  attempt("Nothing was exported", () => exportAll().then(tell)),
);
find("#import").addEventListener("click", () => fileInput.click());
fileInput.addEventListener("change", async () => {
  const file = fileInput.files?.[0];
  if (file) await attempt("Nothing was imported", () => bringIn(file, false));
  fileInput.value = "";
});
find("#import-typed").addEventListener("click", () =>
  attempt("Nothing was imported", () => bringIn(new Blob([typedText()]), true), "#entering"),
);
find("#erase").addEventListener("click", () =>
  attempt("Nothing was erased", async () => {
    const said = await eraseAll();
    if (!said) return;
    showDraft();
    await refresh();
    tell(said);
  }),
);
ruleSet.addEventListener("change", () => {
  shown = ruleSet.value;
  background?.abort();
  refresh();
});
addEventListener("storage", (event) => {
  if (event.key === null || event.key.includes(":game:")) refresh();
});

startFrame(startWorker());
startTyping();
sayOnce([trouble]);
setText(find("#typed-rules"), spec.name);
await withProgress(find("#summary"), refresh, { doing: "Loading" });
// If this fails, a review says why.
if (gameKeys().length) request("review.warm_up", { rules: spec }).catch(() => {});
