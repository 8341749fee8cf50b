/** Runs the core's desk, and fetches its table, which is cached apart from the game. */

import { startPython } from "./runtime.js";

const STARTED = -1;
const TABLE = -2;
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
  const desk = python.pyimport("five_dice.core.app.coach_door").Desk(rules);
  python.globals.set("desk", desk);
  addEventListener("message", ({ data: { id, request } }) => {
    try {
      postMessage({ id, ...JSON.parse(desk.answer(JSON.stringify(request))) });
    } catch (error) {
      fail(id, error);
    }
  });
  postMessage({ id: STARTED });
  loadTable(new URL(table, SITE), (data) => {
    python.FS.writeFile("/table", data);
    python.runPython("with open('/table', 'rb') as file: desk.use_table(file.read())");
  }).then(() => postMessage({ id: TABLE }));
} catch (error) {
  fail(STARTED, error);
}
