/** The page's side of the coach, which works in a worker so that the page never freezes. */

/**
 * @typedef {object} Coach
 * @property {(request: object) => Promise<any>} ask Rejects with the core's message.
 * @property {Promise<void>} started Settles when the coach's code has loaded, or failed to.
 * @property {Promise<void>} table Resolves when its table has arrived.
 * @property {boolean} hasTable
 */

const STARTED = -1;
const TABLE = -2;

/** @returns {Coach} */
export function startCoach() {
  const worker = new Worker(new URL("coach-worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  /** @param {number} id */
  const answerTo = (id) => new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  let asked = 0;

  worker.addEventListener("message", ({ data: { id, answer, error } }) => {
    if (error) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(answer);
    waiting.delete(id);
  });
  worker.addEventListener("error", () => {
    waiting.get(STARTED)?.reject(new Error("its script could not be downloaded"));
  });

  /** @type {Coach} */
  const coach = {
    started: answerTo(STARTED),
    table: answerTo(TABLE).then(() => {
      coach.hasTable = true;
    }),
    hasTable: false,
    async ask(request) {
      await coach.started;
      const id = asked++;
      worker.postMessage({ id, request });
      return answerTo(id);
    },
  };
  return coach;
}
