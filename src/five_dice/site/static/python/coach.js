/** The page's side of the coach, which works in a worker so that the page never freezes. */

import { whyMissing } from "../device/site-facts.js";

/**
 * @typedef {object} AskOptions
 * @property {(doing: string, share: number | null) => void} [onProgress] Told of long work.
 * @property {AbortSignal} [signal] Stops the work, and rejects with the signal's reason.
 */

/**
 * @typedef {object} Coach
 * @property {(name: string, request?: object, options?: AskOptions) => Promise<any>} ask
 *   `core/app/coach_door.py` says where a name leads. Rejects with the core's message.
 * @property {Promise<void>} started Settles when the coach's code has loaded, or failed to.
 */

const STARTED = -1;

/** @type {Coach | undefined} */
let coach;

/** The page's one coach, started when it is first wanted. */
export function startCoach() {
  return (coach ??= connect());
}

/**
 * As `core/app/long_json.py` reads it.
 * @param {object} request
 */
function inPieces(request) {
  const entries = Object.entries(request).map(([key, value]) => {
    const pieces = typeof value === "string" ? value.match(/.{1,4000}/gsu) : null;
    return [key, pieces && pieces.length > 1 ? { pieces } : value];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

/** @returns {Coach} */
function connect() {
  const worker = new Worker(new URL("coach-worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, AskOptions & Record<"resolve" | "reject", (value: any) => void>>} */
  const waiting = new Map();
  /**
   * @param {number} id
   * @param {AskOptions} options
   */
  const answerTo = (id, options = {}) =>
    new Promise((resolve, reject) => waiting.set(id, { ...options, resolve, reject }));
  let asked = 0;

  worker.addEventListener("message", ({ data: { id, progress, answer, error } }) => {
    const asker = waiting.get(id);
    if (progress) return asker?.onProgress?.(progress[0], progress[1]);
    waiting.delete(id);
    if (error) asker?.reject(new Error(error));
    else asker?.resolve(answer);
  });
  worker.addEventListener("error", () => {
    waiting.get(STARTED)?.reject(whyMissing("its script"));
  });

  const started = answerTo(STARTED);
  started.catch(() => {
    worker.terminate();
    coach = undefined; // so that trying again starts another
  });
  return {
    started,
    async ask(name, request = {}, options = {}) {
      await started;
      const { signal } = options;
      if (signal?.aborted) throw signal.reason;
      const id = asked++;
      signal?.addEventListener("abort", () => {
        worker.postMessage({ id, stop: true });
        waiting.get(id)?.reject(signal.reason);
        waiting.delete(id);
      });
      worker.postMessage({ id, name, request: inPieces(request) });
      return answerTo(id, options);
    },
  };
}
