/** A browser may clear a site's storage. Once there is a game to lose, guard against that. */

import { deviceStore } from "../../device/storage.js";
import { element } from "../../ui/dom.js";

const TOLD = "told-of-clearing";

/** @returns {HTMLElement | null} A line for the ending, the one time that it is given. */
export function remindOfBackup() {
  // Firefox would ask the player. Other browsers decide by themselves.
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
  if (deviceStore.read(TOLD) || !deviceStore.write(TOLD, JSON.stringify({ version: 1 }))) {
    return null;
  }
  const iPhoneTab = "standalone" in navigator && navigator.standalone === false;
  const risk = iPhoneTab
    ? "Safari erases scores after a week away. "
    : "Scores are kept only in this browser. ";
  const link = element("a", { href: "progress.html" }, "Export a copy");
  return element("p", { class: "backup-reminder" }, risk, link);
}
