/** The page's screen, which runs on this thread. `core/app/screen.py` has the contract. */

import { startPython } from "./runtime.js";
import { deviceStore, uniqueName } from "../device/storage.js";

/**
 * @template View
 * @param {Pick<typeof deviceStore, "read" | "write">} storage
 * @param {number[]} drawn Random bytes that the page has used already. Python gets them first.
 * @returns {Promise<(action: {do: string} & Record<string, unknown>) => View>}
 */
export async function openScreen(storage = deviceStore, drawn = []) {
  const update = (await startPython()).connect(storage, () => drawn.shift() ?? randomByte());
  let handing = false;

  /** @param {{do: string} & Record<string, unknown>} action */
  function send(action) {
    const now = new Date();
    const stamped = { ...action, now, time: now.getTime(), id: uniqueName() };
    const view = JSON.parse(update(JSON.stringify(stamped)));
    if (!handing && Object.keys(view.unsaved).length) handOver(view.unsaved);
    return view;
  }

  /** @param {Record<string, string>} texts Local storage is full, but the archive may not be. */
  async function handOver(texts) {
    handing = true;
    try {
      const { request } = await import("./requests.js");
      await request("together.take_in", { texts });
      handing = false;
      send({ do: "archived", texts });
    } catch {
      handing = false; // the screen has said so, and tries again with the next action
    }
  }

  return send;
}

/** The core's only source of chance. */
export function randomByte() {
  return crypto.getRandomValues(new Uint8Array(1))[0];
}
