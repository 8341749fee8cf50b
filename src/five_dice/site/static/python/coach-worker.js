/** Runs the core's desk and the solver. Open requests take turns, a short step each. */

import { startPython } from "./runtime.js";
import { newSolverHost } from "./solver-host.js";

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

/** Lets messages in. A timer would wait 4 ms, and far longer in a hidden tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * @param {any} door
 * @returns {boolean} Whether any request has got further.
 */
function stepAll(door) {
  let moved = false;
  for (const [id, told] of open) {
    try {
      const text = door.step(id);
      if (text === told) continue;
      moved = true;
      const reply = JSON.parse(text);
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
 * @param {any} python
 * @param {any} door
 */
async function serve(python, door) {
  for (;;) {
    const woken = new Promise((resolve) => (wake = resolve));
    const arrival = stepAll(door) ? null : host.nextArrival();
    if (!open.size) {
      // A kernel's memory is freed only once Python has let go of it.
      if (host.tookMemory()) python.runPython("import gc; gc.collect()");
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
  const { python, rules } = await startPython("coach");
  const door = python.pyimport("five_dice.solver.wasm.page_solver").connect(rules, host);
  addEventListener("message", ({ data: { id, name, request, stop } }) => {
    try {
      if (stop) {
        open.delete(id);
        door.stop(id);
      } else {
        door.begin(id, name, request);
        open.set(id, "");
      }
    } catch (error) {
      fail(id, error);
    }
    wake();
  });
  postMessage({ id: STARTED });
  serve(python, door);
} catch (error) {
  fail(STARTED, error);
}
