/** A browser may clear a site's storage. Once there are games to lose, guard against that. */

import { deviceStore } from "../../device/storage.js";
import { tr } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { element } from "../../ui/dom.js";

const TOLD = "told-of-clearing";
const GAMES_WORTH_A_WORD = 5;

/** @param {Element} host Gets a line about it, once on this device. */
export async function remindOfBackup(host) {
  // Firefox would ask the player. Other browsers decide by themselves.
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
  if (deviceStore.read(TOLD)) return;
  const games = await request("progress.count_games", {});
  if (games < GAMES_WORTH_A_WORD || !host.isConnected) return;
  if (!deviceStore.write(TOLD, JSON.stringify({ version: 1 }))) return;
  const iPhoneTab = "standalone" in navigator && navigator.standalone === false;
  const risk = iPhoneTab
    ? tr("Safari erases scores after a week away.")
    : tr("Scores are stored only in this browser.");
  const link = element("a", { href: "progress.html" }, tr("Export a copy"));
  host.append(element("p", { class: "backup-reminder" }, risk, " ", link));
}
