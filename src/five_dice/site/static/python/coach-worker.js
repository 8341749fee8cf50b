/** Runs the core's desk, and fetches its table, which is cached apart from the game. */

import { startPython } from "./runtime.js";

const STARTED = -1;
const LONGEST_WAIT_MILLISECONDS = 15000;
const SITE = new URL("../..", import.meta.url);

/**
 * @param {Response | undefined} response
 * @param {(data: Uint8Array) => void} use Throws if the table is damaged.
 */
async function accepted(response, use) {
  try {
    if (response?.ok) use(new Uint8Array(await response.clone().arrayBuffer()));
    return response?.ok;
  } catch {
    return false;
  }
}

/**
 * Tries until it has the table: the network may come back.
 * @param {URL} address
 * @param {(data: Uint8Array) => void} use
 */
async function loadTable(address, use) {
  const nothing = () => undefined;
  const cache = await self.caches?.open(`five-dice-table ${SITE}`).catch(nothing);
  if (await accepted(await cache?.match(address).catch(nothing), use)) return;
  for (let wait = 500; ; wait = Math.min(2 * wait, LONGEST_WAIT_MILLISECONDS)) {
    const response = await fetch(address, { cache: "no-store", priority: "low" }).catch(nothing);
    if (response && (await accepted(response, use))) {
      for (const old of (await cache?.keys().catch(nothing)) ?? []) await cache?.delete(old);
      return cache?.put(address, response).catch(nothing);
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * @param {number} id
 * @param {unknown} error
 */
function fail(id, error) {
  postMessage({ id, error: error instanceof Error ? error.message : String(error) });
}

try {
  const { python, rules, table } = await startPython("coach.json");
  await loadTable(new URL(table, SITE), (data) => python.FS.writeFile("/table", data));
  python.globals.set("specs", rules);
  python.runPython(`
import json
from five_dice.core.app.coach_door import CoachDoor
from five_dice.core.app.desk import Desk
from five_dice.core.coach.small_table import SmallTable
def solve(rules, known=[]):
    yield from ()
    known[:] = known or [SmallTable(rules, open("/table", "rb").read())]
    return known[0]
door = CoachDoor(Desk(json.loads(specs), solve))`);
  const door = python.globals.get("door");
  addEventListener("message", ({ data: { id, name, request, stop } }) => {
    if (stop) return;
    try {
      door.begin(id, name, request);
      let reply;
      do postMessage({ id, ...(reply = JSON.parse(door.step(id))) });
      while (reply.progress);
    } catch (error) {
      fail(id, error);
    }
  });
  postMessage({ id: STARTED });
} catch (error) {
  fail(STARTED, error);
}
