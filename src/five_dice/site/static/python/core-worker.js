/** Runs the core's requests and the solver. Open requests take turns, a short step each. */

import { startPython } from "./runtime.js";
import { newSolverHost } from "./solver-host.js";
import { workerStorage } from "./worker-storage.js";

const STARTED = -1;
const MILLISECONDS_BETWEEN_LOOKS = 20;

const host = newSolverHost();
/** The open requests, oldest first, with the progress last told. @type {Map<number, string>} */
const open = new Map();
/** @type {(value?: unknown) => void} */
let wake = () => {};

/**
 * @param {number} id
 * @param {unknown} error
 */
function fail(id, error) {
  open.delete(id);
  postMessage({ id, error: error instanceof Error ? error.message : String(error) });
}

/**
 * A message is JSON, and then its "text" on a line of its own: see `core/app/worker.py`.
 * @param {{text?: string}} fields
 */
function packed({ text, ...fields }) {
  return JSON.stringify(fields) + (text === undefined ? "" : `\n${text}`);
}

/** @param {string} message */
function unpacked(message) {
  const end = message.indexOf("\n");
  if (end < 0) return JSON.parse(message);
  return { answer: { ...JSON.parse(message.slice(0, end)).answer, text: message.slice(end + 1) } };
}

/** Lets messages in. A timer would wait 4 ms, and far longer in a hidden tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * @param {any} core
 * @returns {boolean} Whether any request has got further.
 */
function stepAll(core) {
  let moved = false;
  for (const [id, told] of open) {
    try {
      const text = core.step(id);
      if (text === told) continue;
      moved = true;
      const reply = unpacked(text);
      if (reply.progress) open.set(id, text);
      else open.delete(id);
      postMessage({ id, ...reply });
    } catch (error) {
      fail(id, error);
    }
  }
  return moved;
}

/**
 * @param {() => void} collect
 * @param {any} core
 */
async function serve(collect, core) {
  for (;;) {
    const woken = new Promise((resolve) => (wake = resolve));
    const arrival = stepAll(core) ? null : host.nextArrival();
    if (!open.size) {
      // A kernel's memory is freed only once Python has let go of it.
      if (host.tookMemory()) collect();
      await woken;
    } else if (arrival) {
      const later = new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_LOOKS));
      await Promise.race([arrival, woken, later]);
    } else {
      await breathe();
    }
  }
}

try {
  const { connect, collect } = await startPython();
  const core = connect(host, workerStorage(host.promised));
  addEventListener("message", ({ data: { id, name, fields, stop } }) => {
    try {
      if (stop) {
        open.delete(id);
        core.stop(id);
      } else {
        core.begin(id, name, packed(fields));
        open.set(id, "");
      }
    } catch (error) {
      fail(id, error);
    }
    wake();
  });
  postMessage({ id: STARTED });
  serve(collect, core);
} catch (error) {
  fail(STARTED, error);
}
