/** The menu's choice of language. */

import { chooseLanguage, fetchTranslation } from "./choice.js";
import { language, tr } from "./messages.js";

/** @param {HTMLSelectElement} select */
export function offerLanguages(select) {
  select.value = language();
  select.addEventListener("change", async () => {
    const tag = select.value;
    if (tag === "en" || (await fetchTranslation(tag))) {
      history.replaceState(history.state, "", chooseLanguage(tag));
      return location.reload();
    }
    select.value = language();
    select.setCustomValidity(
      tr("That language is not on this device yet. Go online, and try again."),
    );
    select.reportValidity();
    select.addEventListener("blur", () => select.setCustomValidity(""), { once: true });
  });
}
