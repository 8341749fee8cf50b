/** Keeps the screen on while the phone lies on the table. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (wanted && !lock && !document.hidden && "wakeLock" in navigator) {
    // The browser lets go when the page is hidden, and may refuse: the next tap asks again.
    const asked = navigator.wakeLock.request("screen").catch(() => null);
    const forget = () => lock === asked && (lock = null);
    asked.then((held) => (held ? held.addEventListener("release", forget) : forget()));
    lock = asked;
  } else if (!wanted && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
