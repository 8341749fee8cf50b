/** Makes a challenge of a solo game, and offers a challenge's link. */

import { makeLink } from "../../device/links.js";
import { tr } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { button, causeOf, element, setText } from "../../ui/dom.js";
import { offerLink } from "../../ui/link-dialogs.js";
import { openOverlay } from "../../ui/overlay.js";

/** @param {string} record Of a finished solo game. */
export async function challengeFriend(record) {
  const { label, field } = nameField(await request("challenge.last_name", {}));
  const trouble = element("p", { role: "alert" });

  async function make() {
    try {
      const fields = { record, name: field.value, now: new Date().toISOString() };
      const made = await request("challenge.start", fields);
      if (!dialog.open) return;
      close();
      await closed;
      await offerChallenge(tr("Challenge a friend"), made);
    } catch (error) {
      setText(trouble, tr("There is no link: {cause}.", { cause: causeOf(error) }));
    }
  }

  const { dialog, content, close, closed } = openOverlay(tr("Challenge a friend"), { small: true });
  const about = tr("Your friend plays with dice of their own, and tries to beat your total.");
  content.append(element("p", {}, about), element("p", {}, label), trouble);
  const action = button(tr("Make the link"), make, { class: "primary" });
  content.after(element("div", { class: "actions" }, action));
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) make();
  });
  (field.value ? action : field).focus();
}

/** @param {import("../../views.js").NameView} view */
export function nameField({ name, otherwise, longest }) {
  const field = element("input", {
    type: "text",
    value: name,
    placeholder: otherwise,
    maxlength: longest,
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: false,
    dir: "auto",
  });
  return { field, label: element("label", {}, tr("Your name"), " ", field) };
}

/**
 * @param {string} title
 * @param {import("../../views.js").ChallengeLink} made
 */
export async function offerChallenge(title, { link, message }) {
  const lead = tr("The link holds the games and the names, so nothing is uploaded.");
  offerLink(title, lead, { text: message, url: await makeLink("challenge", link) });
}
