/** Makes Back close whatever was opened last: each open thing has an entry in the history. */

/** @type {(() => void)[]} */
const closers = [];
/** @type {(() => void)[]} */
const afterwards = [];
let travelling = false;

const depth = () => Number(history.state?.opened ?? 0);

/** The history moves only later, so what opens meanwhile has to wait for its entry. */
function matchHistory() {
  if (travelling) return;
  for (let opened = depth() + 1; opened <= closers.length; opened++) {
    history.pushState({ opened }, "");
  }
  travelling = depth() > closers.length;
  if (travelling) return history.go(closers.length - depth());
  for (const step of afterwards.splice(0)) step(); // a step to a fragment comes back here at once
}

/** @param {number} left */
function closeDownTo(left) {
  for (const close of closers.splice(left).reverse()) close();
  matchHistory();
}

export function followBack() {
  addEventListener("popstate", () => {
    const ours = travelling;
    travelling = false;
    closeDownTo(ours ? closers.length : depth());
  });
  matchHistory(); // a reload keeps the entries of things that are no longer open
}

/**
 * @param {() => void} close
 * @returns {() => void} Call it if the thing closes in any other way.
 */
function closeOnBack(close) {
  const closer = () => close();
  closers.push(closer);
  matchHistory();
  return () => {
    const at = closers.indexOf(closer);
    if (at < 0) return;
    closers.splice(at, 1);
    matchHistory();
  };
}

/**
 * Goes to another page, from where one Back returns here.
 * @param {string} address
 */
export function leaveFor(address) {
  afterwards.push(() => location.assign(address));
  closeDownTo(0);
}

/**
 * Opens a dialog that Back, Escape and a tap beside it all close.
 * @param {HTMLDialogElement} dialog
 */
export function showDialog(dialog) {
  dialog.showModal();
  const done = closeOnBack(() => dialog.close());
  dialog.addEventListener("close", done, { once: true });
  dialog.onclick = (event) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const beside = x < left || x > right || y < top || y > bottom;
    if (event.target === dialog && beside && event.detail < 2) dialog.close();
  };
}
