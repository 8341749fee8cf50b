/** Long work on screen: how far it is, a way to stop it, and a way to try again. */

import { button, causeOf, element, setText } from "./dom.js";
import { tr } from "../language/messages.js";

/**
 * @typedef {object} Watching
 * @property {(doing: string, share: number | null) => void} onProgress
 * @property {AbortSignal} signal
 */

/**
 * @param {string} doing
 * @param {() => void} [onStop]
 */
export function progressBar(doing, onStop) {
  const words = element("p", { role: "status" });
  const bar = element("progress");
  const node = element("div", { class: "waiting" }, words, bar);
  if (onStop) node.append(button(tr("Stop"), onStop));
  /** @type {Watching["onProgress"]} */
  const update = (now, share) => {
    setText(words, /[.…]$/.test(now) ? now : `${now}…`);
    bar.setAttribute("aria-label", now);
    if (share === null) bar.removeAttribute("value");
    else bar.value = share;
  };
  update(doing, null);
  return { node, update };
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
function failurePanel(error, retry) {
  const text = tr("That did not work: {cause}.", { cause: causeOf(error).replace(/\.$/, "") });
  const words = element("p", { role: "alert" }, text);
  return element("div", { class: "failure" }, words, button(tr("Try again"), retry));
}

/**
 * Shows the work at the end of `host` while it lasts. After a failure it offers to try again.
 * @template T
 * @param {Element} host
 * @param {(watching: Watching) => Promise<T>} work
 * @param {{doing?: string, stoppable?: boolean}} options
 * @returns {Promise<T | null>} Null if it was stopped, or its dialog was closed.
 */
export async function withProgress(host, work, { doing = tr("Loading"), stoppable = false } = {}) {
  const stopper = new AbortController();
  const { signal } = stopper;
  const stop = () => stopper.abort();
  /** @type {Promise<null>} */
  const stopped = new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
  const dialog = host.closest("dialog");
  dialog?.addEventListener("close", stop);
  const place = host.appendChild(element("div"));
  try {
    while (!signal.aborted) {
      const bar = progressBar(doing, stoppable ? stop : undefined);
      place.replaceChildren(bar.node);
      try {
        return await Promise.race([stopped, work({ onProgress: bar.update, signal })]);
      } catch (error) {
        const again = new Promise((retry) => {
          place.replaceChildren(failurePanel(error, () => retry(null)));
        });
        await Promise.race([stopped, again]);
      }
    }
    return null;
  } finally {
    dialog?.removeEventListener("close", stop);
    place.remove();
  }
}
