/** The progress page: strength, habits and games under one rule set, and the device's backup. */

import { eraseAll, exportAll, importAll, settleCorrections } from "./backup.js";
import { paintGames, whenText } from "./game-list.js";
import { holdingOutcomeStill, noteList, notesAreAbout, tell, tellUnder } from "./outcome.js";
import { resultParts, summaryParts } from "./progress-figures.js";
import { selectLine, setTypedText, showDraft, startTyping, typedText } from "./typing.js";
import { readFile } from "../../device/file-text.js";
import { rulesInForce } from "../../device/rule-choice.js";
import { numberText, tr, trc, trn } from "../../language/messages.js";
import { request, startWorker } from "../../python/requests.js";
import { button, causeOf, element, find, findAll, setText } from "../../ui/dom.js";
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
/** The way from the newest page of games to the one on show. @type {string[]} */
let pages = [];
let older = "";
let painted = "";
/** Other tabs hear of a change once it is complete, so that they do not slow it. */
const otherTabs = new BroadcastChannel("five-dice-progress");
/** Games that could not be reviewed. Opening one says why. */
const failed = new Set();
/** @type {AbortController | null} */
let background = null;
/** While the player waits for something, no game is reviewed in the background. */
let busy = false;
/** One export, import or erase at a time. */
let transferring = false;

async function refresh() {
  const view = await request("progress.view", {
    rules: spec,
    fingerprint,
    shown,
    before: pages.at(-1) ?? "",
  });
  [shown, older] = [view.shown, view.older];
  const waiting = view.unreviewed.filter((key) => !failed.has(key));
  const notes = [
    view.damaged
      ? trn("Could not read {count} game.", "Could not read {count} games.", view.damaged)
      : "",
    waiting.length
      ? trn(
          "Still to be reviewed: {count} game.",
          "Still to be reviewed: {count} games.",
          waiting.length,
        )
      : "",
    view.trouble,
  ];
  holdingOutcomeStill(() => {
    paint(view);
    setText(find("#waiting"), notes.join(" ").trim());
  });
  if (waiting.length && !background && !busy && !document.hidden) summariseSome(waiting);
  return view;
}

/** @param {ProgressView} view */
function paint(view) {
  paintGames(view.games, { review: reviewGame, remove: deleteGame });
  find("#newer").hidden = !pages.length;
  find("#older").hidden = !older;
  const choices = view.rule_sets.map(({ fingerprint: value, name, games }) =>
    element("option", { value }, `${name} (${numberText(games)})`),
  );
  if (ruleSet.textContent !== choices.map((choice) => choice.textContent).join("")) {
    ruleSet.replaceChildren(...choices);
  }
  ruleSet.value = shown;
  find("#played-under").hidden = choices.length < 2 && spec.id === "five-dice";
  if (painted === (painted = JSON.stringify(view))) return;
  const focused = document.querySelector(".habits :focus")?.getAttribute("href");
  find("#summary").replaceChildren(...summaryParts(view));
  find("#results").replaceChildren(...resultParts(view));
  findAll(".habits a")
    .find((link) => link.getAttribute("href") === focused)
    ?.focus();
}

/** @param {string[]} keys Newest first. */
async function summariseSome(keys) {
  const { signal } = (background = new AbortController());
  const until =
    performance.now() +
    (find("#summary").querySelector("#strength") ? PAINT_EVERY_MILLISECONDS : 0);
  for (const key of keys) {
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
    say(tr("The review could not load: {cause}", { cause: causeOf(error) }));
  }
  busy = false;
}

/** @param {ListedGame} game */
async function reviewGame({ key, record }) {
  await review(record);
  // The review may have judged more rounds than the summary had.
  await request("progress.summarise", { key }).catch(() => null);
  await refresh();
}

/** @param {ListedGame} game */
async function deleteGame({ key, time, total }) {
  const text = tr("This removes the game of {date}, total {total}. Your best score stays.", {
    date: whenText(time),
    total,
  });
  if (
    !(await confirmChoice({
      title: tr("Delete this game?"),
      text,
      yes: tr("Delete"),
      no: tr("Keep it"),
    }))
  )
    return;
  const row = [...find(".games").children].findIndex((item) =>
    item.contains(document.activeElement),
  );
  await request("progress.remove", { keys: [key] }).catch((error) =>
    say(tr("The game could not be deleted: {cause}.", { cause: causeOf(error) })),
  );
  otherTabs.postMessage("changed");
  if (find(".games").childElementCount === 1 && !older) pages.pop();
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
  const watching = showProgress(tr("Loading"));
  const text = wasTyped ? typedText() : await readFile(source);
  const lines = text.split(/\r\n|\r|\n/);
  const imported = await importAll(lines, spec, watching);
  tell("");
  const outcome = await settleCorrections(imported);
  const { notes, fingerprints } = outcome;
  if (fingerprints.length && !fingerprints.includes(shown)) shown = fingerprints[0];
  pages = [];
  // Text that has notes stays in view, to be corrected, but is no longer a draft.
  if (wasTyped && outcome.whole && typedText() === text) setTypedText(notes.length ? text : "");
  if (outcome.restored) showDraft();
  notesAreAbout(wasTyped ? text : "");
  await refresh();

  const offers = outcome.reviews.map(({ label, record, seat }) =>
    button(label, () => review(record, seat).then(refresh)),
  );
  const actions = offers.length ? [element("div", { class: "actions" }, ...offers)] : [];
  const line = notes.find((note) => note.fault)?.line;
  if (wasTyped && line) selectLine(line);
  tell(outcome.said, ...noteList(notes, lines), ...actions);
}

/** @param {string} doing */
function showProgress(doing) {
  const stopper = new AbortController();
  const bar = progressBar(doing, () => stopper.abort(new Error(tr("it was stopped"))));
  tell("", bar.node);
  return { onProgress: bar.update, signal: stopper.signal };
}

/** @param {string[]} way */
async function turnPage(way) {
  pages = way;
  background?.abort();
  await refresh();
  find("#your-games").focus();
}

/**
 * @param {(cause: string) => string} failure
 * @param {() => Promise<unknown>} work
 * @param {string} place Where the outcome shows.
 */
async function attempt(failure, work, place = "#backup") {
  if (transferring) return;
  tellUnder(place);
  busy = transferring = true;
  background?.abort();
  await work().catch((error) => tell(failure(causeOf(error))));
  busy = transferring = false;
  otherTabs.postMessage("changed");
  await refresh();
}

/** @param {string} cause */
function notImported(cause) {
  return tr("Nothing was imported: {cause}.", { cause });
}

find("#export").addEventListener("click", () =>
  attempt(
    (cause) => tr("Nothing was exported: {cause}.", { cause }),
    () => exportAll(showProgress(tr("Exporting"))).then(tell),
  ),
);
find("#import").addEventListener("click", () => fileInput.click());
fileInput.addEventListener("change", async () => {
  const file = fileInput.files?.[0];
  if (file) await attempt(notImported, () => bringIn(file, false));
  fileInput.value = "";
});
find("#import-typed").addEventListener("click", () =>
  attempt(notImported, () => bringIn(new Blob([typedText()]), true), "#entering"),
);
find("#erase").addEventListener("click", () =>
  attempt(
    (cause) => tr("Nothing was erased: {cause}.", { cause }),
    async () => {
      const said = await eraseAll();
      if (!said) return;
      showDraft();
      await refresh();
      tell(said);
    },
  ),
);
ruleSet.addEventListener("change", () => {
  [shown, pages] = [ruleSet.value, []];
  background?.abort();
  refresh();
});
find("#older").addEventListener("click", () => older && turnPage([...new Set([...pages, older])]));
find("#newer").addEventListener("click", () => turnPage(pages.slice(0, -1)));
const catchUp = () => document.hidden || transferring || refresh();
otherTabs.addEventListener("message", catchUp);
document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp); // after a game in a window beside this one

startFrame(startWorker());
startTyping();
sayOnce([trouble]);
setText(
  find("#typed-rules"),
  tr("The rules are {rules}, unless a line like “{example}” names others.", {
    rules: trc("rules", spec.name),
    example: "rules: yatzy",
  }),
);
const first = await withProgress(find("#summary"), refresh, { doing: tr("Loading") });
// If this fails, a review says why.
if (first?.games.length) request("review.warm_up", { rules: spec }).catch(() => {});
