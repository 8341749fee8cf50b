/** Requests to the worker, which does the slow work so that the page never freezes. */

import { whyMissing } from "../device/site-facts.js";
import { deviceStore } from "../device/storage.js";
import { isTabKey } from "../device/tab.js";
import { language } from "../language/messages.js";

/** @import { Requests } from "../views.js" */

/**
 * @typedef {object} RequestOptions
 * @property {(doing: string, share: number | null) => void} [onProgress] Told of long work.
 * @property {AbortSignal} [signal] Stops the work, and rejects with the signal's reason.
 */

const STARTED = -1;

/** @type {Map<number, RequestOptions & Record<"resolve" | "reject", (value: any) => void>>} */
const waiting = new Map();
/** @type {Promise<Worker> | undefined} */
let started;
let asked = 0;

/** Starts the page's one worker, unless it runs. After a failure, it starts another. */
export function startWorker() {
  return (started ??= start());
}

/**
 * `core/app/worker.py` has the table of requests. This rejects with the core's message.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]["fields"]} fields
 * @param {RequestOptions} options
 * @returns {Promise<Requests[Name]["answer"]>}
 */
export async function request(name, fields, options = {}) {
  const worker = await startWorker();
  const { signal } = options;
  if (signal?.aborted) throw signal.reason;
  const id = asked++;
  signal?.addEventListener("abort", () => {
    worker.postMessage({ id, stop: true });
    waiting.get(id)?.reject(signal.reason);
    waiting.delete(id);
  });
  worker.postMessage({ id, name, fields });
  return answerTo(id, options);
}

/**
 * @param {number} id
 * @param {RequestOptions} options
 */
function answerTo(id, options = {}) {
  return new Promise((resolve, reject) => waiting.set(id, { ...options, resolve, reject }));
}

async function start() {
  const worker = new Worker(new URL("core-worker.js", import.meta.url), {
    type: "module",
    name: language(),
  });
  worker.addEventListener("message", ({ data, ports }) => {
    if (ports.length) return ports[0].postMessage(useStorage(data));
    const { id, progress, answer, error } = data;
    const asker = waiting.get(id);
    if (progress) return asker?.onProgress?.(progress[0], progress[1]);
    waiting.delete(id);
    if (error) asker?.reject(new Error(error));
    else asker?.resolve(answer);
  });
  worker.addEventListener("error", () => waiting.get(STARTED)?.reject(whyMissing()));
  try {
    await answerTo(STARTED);
    return worker;
  } catch (error) {
    worker.terminate();
    started = undefined;
    throw error;
  }
}

/**
 * A worker cannot reach local storage, so it asks the page. It is never shown a game in play.
 * @param {{start: string, after: string, most: number}
 *   | {write: string[][]} | {release: string[][]}} wanted
 */
function useStorage(wanted) {
  if ("write" in wanted) {
    return wanted.write.map(([key, text]) => deviceStore.write(key, text)).every(Boolean);
  }
  if ("release" in wanted) {
    // A text that has changed since it was copied stays, to be copied again.
    const copied = wanted.release.filter(([key, text]) => deviceStore.read(key) === text);
    return copied.forEach(([key]) => deviceStore.remove(key));
  }
  const keys = deviceStore.keys(wanted.start).filter((key) => key > wanted.after && !isTabKey(key));
  return keys.slice(0, wanted.most || undefined).map((key) => [key, deviceStore.read(key) ?? ""]);
}
