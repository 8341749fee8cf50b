/** Views that cover the page until they are closed, and then hand the focus back. */

import { showDialog } from "./back.js";
import { button, element } from "./dom.js";
import { tr } from "../language/messages.js";

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<void>} Settles when it has closed.
 */
function show(dialog) {
  document.body.append(dialog);
  showDialog(dialog);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve();
    });
  });
}

/**
 * @param {string} title
 * @param {{small?: boolean}} options A small one is as high as its content.
 */
export function openOverlay(title, { small = false } = {}) {
  const heading = element("h2", { tabindex: -1, autofocus: "" }, title);
  const content = element("div", { class: "content" });
  const dialog = element("dialog", { class: small ? "panel" : "overlay", "aria-label": title });
  const close = () => dialog.close();
  dialog.append(
    element("div", { class: "bar" }, heading, button(tr("Close"), close)),
    content,
    element("p", { class: "unseen announcer", role: "status" }),
  );
  return { dialog, heading, content, close, closed: show(dialog) };
}

/** @typedef {{title: string, text?: string, yes: string, no?: string, extra?: Node}} Question */

/**
 * Asks before something is lost. Back, Escape and the focused button all mean no.
 * @param {Question} question
 */
export async function confirmChoice(question) {
  return (await choose(question)) === "yes";
}

/**
 * @param {Question} question
 * @param {string} [other] A third answer.
 * @returns {Promise<string>} "yes", "other", or nothing for no.
 */
export async function choose({ title, text, yes, no = tr("Cancel"), extra }, other) {
  const dialog = element("dialog", { class: "panel", role: "alertdialog", "aria-label": title });
  dialog.append(element("h2", {}, title));
  if (text) {
    dialog.setAttribute("aria-describedby", "question");
    dialog.append(element("p", { id: "question" }, text));
  }
  dialog.append(
    extra ?? "",
    element(
      "div",
      { class: "actions" },
      button(no, () => dialog.close(), { autofocus: "" }),
      other ? button(other, () => dialog.close("other")) : "",
      button(yes, () => dialog.close("yes"), { class: "primary" }),
    ),
  );
  await show(dialog);
  return dialog.returnValue;
}
