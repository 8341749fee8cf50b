/** The page's screen, which runs on this thread. `core/app/screen.py` has the contract. */

import { startPython } from "./runtime.js";
import { deviceStore, uniqueName } from "../device/storage.js";

/**
 * @template View
 * @param {Pick<typeof deviceStore, "read" | "write">} storage
 * @returns {Promise<(action: {do: string} & Record<string, unknown>) => View>}
 */
export async function openScreen(storage = deviceStore) {
  const update = (await startPython()).connect(storage, randomByte);
  return (action) => {
    const now = new Date();
    const stamped = { ...action, now, time: now.getTime(), id: uniqueName() };
    return JSON.parse(update(JSON.stringify(stamped)));
  };
}

/** The core's only source of chance. */
function randomByte() {
  return crypto.getRandomValues(new Uint8Array(1))[0];
}
