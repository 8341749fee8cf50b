/** Export, import and erase, for all that the device stores. Long texts cross a part at a time. */

import { download, localDate } from "../../device/download.js";
import { uniqueName } from "../../device/storage.js";
import { forgetGames } from "../../device/tab.js";
import { tr } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { element } from "../../ui/dom.js";
import { choose, confirmChoice } from "../../ui/overlay.js";
import { whenText } from "./game-list.js";

/** @import { ImportOutcome, Version } from "../../views.js" */
/** @import { Watching } from "../../ui/waiting.js" */

const PART = 100000; // characters
const CACHES_OF_GAMES = /^five-dice-(chances|openings) /; // see `python/solver-host.js`

/**
 * @param {Watching} watching
 * @returns {Promise<string>} What was done.
 */
export async function exportAll({ onProgress, signal }) {
  /** @type {string[]} */
  const texts = [];
  for (;;) {
    const part = await request("progress.export_part", { first: !texts.length }, { signal });
    texts.push(part.text);
    onProgress(tr("Exporting"), part.share);
    if (!part.said) continue;
    const text = texts.join("");
    if (text) await download(`five-dice-games-${localDate(new Date())}.txt`, text);
    return part.said;
  }
}

/**
 * After a stop, what has come in stays, and the outcome tells of that much.
 * @param {string[]} lines
 * @param {any} rules Those of a game that names none.
 * @param {Watching} watching
 */
export async function importAll(lines, rules, { onProgress, signal }) {
  await request("progress.start_import", { rules, time: Date.now(), unique: uniqueName() });
  let end = 0;
  for (let more = true; more && end < lines.length && !signal.aborted;) {
    const start = end;
    for (let size = 0; end < lines.length && size < PART; end++) size += lines[end].length + 1;
    onProgress(tr("Importing"), start ? start / lines.length : null);
    const part = { text: lines.slice(start, end).join("\n"), last: end === lines.length };
    /** @type {Watching["onProgress"]} A file that cannot be cut is read with its last part. */
    const onGames = (doing, share) => share !== null && onProgress(doing, share);
    more = await request("progress.import_part", part, { signal, onProgress: onGames }).catch(
      (error) => (signal.aborted ? false : Promise.reject(error)),
    );
  }
  const outcome = await request("progress.end_import", {});
  if (signal.aborted) {
    outcome.whole = false;
    outcome.notes.unshift({ text: tr("Stopped. To get the rest, import it again."), fault: true });
  }
  return outcome;
}

/**
 * Corrections are not stored before the answer, so cancelling or leaving changes nothing.
 * @param {ImportOutcome} outcome
 * @returns {Promise<ImportOutcome>}
 */
export async function settleCorrections(outcome) {
  const { corrections } = outcome;
  if (!corrections.length) return outcome;
  /** @type {(label: string, version: Version) => Node[]} */
  const row = (label, { time, total }) => [
    element("dt", {}, label),
    element("dd", {}, time === null ? total : `${total} \u00b7 ${whenText(time)}`),
  ];
  const pairs = corrections.map((pair) =>
    element("dl", {}, ...row(tr("Stored total"), pair.earlier), ...row(tr("New total"), pair.new)),
  );
  const question =
    corrections.length === 1
      ? { title: tr("Is this a correction?"), yes: tr("Replace that game") }
      : { title: tr("Are these corrections?"), yes: tr("Replace those games") };
  const extra = element("div", { class: "corrections" }, ...pairs);
  const answer = await choose({ ...question, extra }, tr("Keep both"));
  if (answer) return request("progress.settle_import", { replace: answer === "yes" });
  outcome.notes.unshift({ text: tr("Cancelled: no correction was stored.") });
  return outcome;
}

/** @returns {Promise<string>} What was done; nothing if the player backed out. */
export async function eraseAll() {
  const choices = [
    {
      group: "best",
      label: tr("Erase every best score too"),
      done: tr("Your best scores are erased."),
    },
    {
      group: "settings",
      label: tr("Erase house rules and settings too"),
      done: tr("Your house rules and settings are erased."),
    },
  ].map((choice) => ({ ...choice, box: element("input", { type: "checkbox" }) }));
  const labels = choices.map(({ box, label }) => element("label", { class: "check" }, box, label));
  const sure = await confirmChoice({
    title: tr("Erase all your games?"),
    text: tr(
      "Games under all rules go, with matches, score pads and practice. This cannot be undone. Export first to keep a copy.",
    ),
    extra: element("div", {}, ...labels),
    yes: tr("Erase games"),
    no: tr("Keep them"),
  });
  if (!sure) return "";
  const chosen = choices.filter(({ box }) => box.checked);
  forgetGames();
  for (const name of (await globalThis.caches?.keys().catch(() => [])) ?? []) {
    if (CACHES_OF_GAMES.test(name)) await caches.delete(name);
  }
  await request("progress.erase", { groups: ["play", ...chosen.map(({ group }) => group)] });
  return [
    tr("Your games, matches and practice are erased."),
    ...chosen.map(({ done }) => done),
  ].join(" ");
}
