/** Shows the guide's lines on a habit over the page, since leaving would end a review or a run. */

import { fetchPart } from "../device/site-facts.js";
import { element, find, loadStyles } from "../ui/dom.js";
import { openOverlay } from "../ui/overlay.js";
import { withProgress } from "../ui/waiting.js";

/**
 * @param {string} label
 * @param {string} address Of the habit in the guide.
 * @param {import("../ui/dom.js").Attributes} attributes
 */
export function habitLink(label, address, attributes = {}) {
  const link = element("a", { href: address, "aria-haspopup": "dialog", ...attributes }, label);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showHabit(new URL(link.href));
  });
  return link;
}

/** @param {URL} address */
async function showHabit(address) {
  const { content } = openOverlay("From the guide", { small: true });
  const habit = await withProgress(content, () => fetchHabit(address), { doing: "Opening it" });
  if (habit) content.replaceChildren(habit);
}

/** @param {URL} address */
async function fetchHabit(address) {
  const [response] = await Promise.all([
    fetchPart(new URL(address.pathname, address), "the guide"),
    loadStyles(new URL("habit.css", import.meta.url)),
  ]);
  // The rest of the page is not parsed: its styles and scripts are not this page's to allow.
  const main = /<main[^]*<\/main>/.exec(await response.text())?.[0] ?? "";
  const habit = find(address.hash, new DOMParser().parseFromString(main, "text/html"));
  const practise = find("a.button", habit);
  if (document.querySelector("dialog.puzzles")) practise.remove();
  practise.setAttribute("target", "_blank");
  practise.append(" in a new tab");
  return habit;
}
