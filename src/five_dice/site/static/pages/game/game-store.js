/** Keeps what the solo game hands over, and says once what cannot be kept. */

import { sessionWith } from "./game-rules.js";
import { deviceStore } from "../../device/storage.js";
import { keepSession } from "../../device/tab.js";
import { sayOnce } from "../../ui/notices.js";

const ON_DEVICE = "your best score, level or finished games";
const IN_TAB = "a game through a reload";

/**
 * @param {Record<string, string>} texts
 * @param {import("./game-rules.js").Kept} kept
 * @param {string} bestKey
 * @param {boolean} deviceWorks
 */
export function keepTexts({ session, best, level }, kept, bestKey, deviceWorks) {
  const inTab = keepSession(sessionWith(session, kept));
  const bestKept = !best || deviceStore.write(bestKey, best);
  const levelKept = !level || deviceStore.write("level", level);
  sayUnkept([deviceWorks && bestKept && levelKept ? "" : ON_DEVICE, inTab ? "" : IN_TAB]);
}

export function sayUnkept(lost = [ON_DEVICE]) {
  sayOnce(
    lost,
    (what) => `Storage is blocked or full, so this page cannot keep ${what.join(", nor ")}.`,
  );
}
