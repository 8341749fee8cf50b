/** Hands a few lines to another app, or to the clipboard. */

import { tr } from "../language/messages.js";
import { element } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { openOverlay } from "../ui/overlay.js";

/**
 * A site without HTTPS may do neither, so then the lines are shown, to be copied by hand.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was copied, which the caller should show.
 */
export async function share(text) {
  try {
    if (navigator.share) return await navigator.share({ text }).then(() => false);
    await navigator.clipboard.writeText(text);
    announce(tr("Copied"));
    return true;
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return false;
    const field = element(
      "textarea",
      { readonly: "", rows: 6, "aria-label": tr("Copy this") },
      text,
    );
    openOverlay(tr("Copy this"), { small: true }).content.append(field);
    field.select();
    return false;
  }
}
