/** Export, import and erase, for all that the device keeps. */

import { download } from "../../device/download.js";
import { gameKeys, newKey, nextTime, timeOf } from "../../device/finished-games.js";
import { deviceStore } from "../../device/storage.js";
import { request } from "../../python/requests.js";
import { element } from "../../ui/dom.js";
import { confirmChoice } from "../../ui/overlay.js";

/** @import { ImportNote, ImportPlan, NewGame } from "../../views.js" */

/** @param {number} count */
export function gamesText(count) {
  return count === 1 ? "1 game" : `${count} games`;
}

/** @returns {Promise<string>} What was done. */
export async function exportAll() {
  const played = Object.fromEntries(
    gameKeys().map((key) => [
      key,
      `${timeOf(key).toISOString().slice(0, 19).replace("T", " ")} UTC`,
    ]),
  );
  const { text, said } = await request("progress.export", {
    played,
  });
  if (text) await download("five-dice-games.txt", text);
  return said;
}

/** @returns {Promise<string>} What was done; nothing if the player backed out. */
export async function eraseAll() {
  const choices = [
    { group: "best", label: "Erase every best score too", done: " So are your best scores." },
    {
      group: "settings",
      label: "Erase house rules and settings too",
      done: " So are your house rules and settings.",
    },
  ].map((choice) => ({ ...choice, box: element("input", { type: "checkbox" }) }));
  const labels = choices.map(({ box, label }) => element("label", { class: "check" }, box, label));
  const sure = await confirmChoice({
    title: "Erase all your games?",
    text: "Games under all rules go, with matches, score pads and practice. This cannot be undone. Export first to keep a copy.",
    extra: element("div", {}, ...labels),
    yes: "Erase games",
    no: "Keep them",
  });
  if (!sure) return "";
  const chosen = choices.filter(({ box }) => box.checked);
  await request("progress.erase", { groups: ["play", ...chosen.map(({ group }) => group)] });
  return `Your games, matches and practice are erased.${chosen.map(({ done }) => done).join("")}`;
}

/**
 * Stores what an import brings.
 * @param {ImportPlan} plan
 * @returns {Promise<{said: string, kept: NewGame[], notes: ImportNote[]}>}
 */
export async function carryOut(plan) {
  const now = nextTime();
  const games = plan.games.map((game, at) => ({ ...game, key: game.key || keyFor(game, at, now) }));
  /** @type {ImportNote[]} */
  const notes = [];
  const kept = games.filter(({ name, key, store }) => {
    if (deviceStore.write(key, store)) return true;
    notes.push({ text: `${name} was left out: storage is blocked or full.`, fault: true });
    return false;
  });
  const unwritten = plan.writes.filter(([key, text]) => !deviceStore.write(key, text));
  if (unwritten.length) {
    notes.push({
      text: `Not all of this could be restored, since storage is blocked or full: ${plan.restored}.`,
      fault: true,
    });
  }
  const restored = plan.restored && !unwritten.length ? ` Restored ${plan.restored}.` : "";
  const imported = kept.length ? `Imported ${gamesText(kept.length)}.` : "";
  return { said: (imported + restored).trim(), kept, notes };
}

/**
 * @param {NewGame} game
 * @param {number} at Its place in the file, which orders games of the same second.
 * @param {number} now
 */
function keyFor({ played }, at, now) {
  const time = Date.parse(played.replace(" UTC", "Z").replace(" ", "T"));
  return newKey((time >= 0 && time <= now ? time : now) + at);
}
