/** Game records in and out of the store. */

import { download } from "../../device/download.js";
import { GAMES_KEPT, gameKeys, keepGame, timeOf } from "../../device/finished-games.js";

/** @import { Coach } from "../../python/coach.js" */
/** @import { PastGame } from "../../views.js" */

/** @param {number} count */
export function gamesText(count) {
  return count === 1 ? "1 game" : `${count} games`;
}

/** @param {string} key */
function playedText(key) {
  return `${timeOf(key).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}

/**
 * @param {Coach} coach
 * @param {PastGame[]} games
 */
export async function exportGames(coach, games) {
  const dated = games.map((game) => ({ ...game, played: playedText(game.key) }));
  download("five-dice-games.txt", await coach.ask("progress.export_games", { games: dated }));
}

/**
 * The file's text, in whichever encoding an editor saved it.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {Coach} coach
 * @param {string} text
 * @param {PastGame[]} known
 * @returns {Promise<{said: string, only: string | null}>} `only` is a lone game's record.
 */
export async function importGames(coach, text, known) {
  /** @type {import("../../views.js").Import} */
  const { games, faults } = await coach.ask("progress.import_games", { text });
  if (!games.length) throw new Error(faults[0]);
  const finished = games.filter((game) => game.store !== null);
  const seen = new Set(known.flatMap(({ record, key }) => [record, record + playedText(key)]));
  const fresh = finished.filter(
    ({ record, played }) => !seen.has(record + played) && seen.add(record + played),
  );
  const pushedOut = gameKeys().length + fresh.length - GAMES_KEPT;
  const question = `Only the last ${GAMES_KEPT} games are kept. Drop the oldest ${gamesText(pushedOut)}?`;
  const wanted = pushedOut > 0 && !confirm(question) ? [] : fresh;
  const keys = wanted.map(({ store, played }, at) => {
    // The place in the file orders games of the same second.
    const time = Date.parse(played.replace(" UTC", "Z").replace(" ", "T")) + at;
    return keepGame(String(store), time >= 0 && time < Date.now() + 1000 ? time : undefined);
  });

  const kept = gameKeys().filter((key) => keys.includes(key));
  const refused = keys.filter((key) => !key).length;
  const only = games.length === 1 && !faults.length ? games[0].record : null;
  if (only && !finished.length)
    return { said: "An unfinished game is reviewed, but not kept.", only };

  /** @type {[number, string][]} */
  const leftOut = [
    [finished.length - fresh.length, "already here"],
    [games.length - finished.length, "unfinished"],
    [refused, "storage is blocked or full"],
    [fresh.length - kept.length - refused, `only the last ${GAMES_KEPT} are kept`],
    [faults.length, faults[0]],
  ];
  const notes = leftOut.map(([count, why]) =>
    count ? ` Left out ${gamesText(count)}: ${why}.` : "",
  );
  return {
    said: `Imported ${gamesText(kept.length)}.${notes.join("")}`,
    only,
  };
}
