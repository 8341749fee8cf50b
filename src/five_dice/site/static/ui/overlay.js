/** A view that covers the page until it is closed, and then hands the focus back. */

import { button, element } from "./dom.js";

/** @param {string} title */
export function openOverlay(title) {
  const heading = element("h2", { tabindex: -1, autofocus: "" }, title);
  const content = element("div", { class: "content" });
  const dialog = element("dialog", { class: "overlay", "aria-label": title });
  const close = button("Close", () => dialog.close());
  dialog.append(element("div", { class: "bar" }, heading, close), content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, heading, content };
}
