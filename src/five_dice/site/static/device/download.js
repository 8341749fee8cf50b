/** Hands text to the player as a file. */

import { tr } from "../language/messages.js";
import { element } from "../ui/dom.js";

/**
 * For a file's name: the day on the player's own calendar, as in "2026-12-25".
 * @param {Date} time
 */
export function localDate(time) {
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * Call it straight from a tap: the share sheet opens only soon after one.
 * @param {string} name
 * @param {string} text
 */
export async function download(name, text) {
  const file = new File([text], name, { type: "text/plain" });
  // In an iPhone's Home Screen app, a download link saves nothing.
  const homeScreenApp = "standalone" in navigator && navigator.standalone === true;
  if (homeScreenApp && navigator.canShare?.({ files: [file] })) await share(file);
  else saveByLink(file);
}

/** @param {File} file */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    if (error.name === "AbortError") return;
    // The file took so long to make that the tap no longer counts, so ask for another.
    const { confirmChoice } = await import("../ui/overlay.js");
    if (
      await confirmChoice({ title: tr("Your file is ready"), text: file.name, yes: tr("Save") })
    ) {
      await share(file);
    }
  }
}

/** @param {File} file */
function saveByLink(file) {
  // Some browsers add ".txt" to the name of anything that is typed as text.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
