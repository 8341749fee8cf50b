/** A link on its way out, to be sent or copied; and one on its way in, pasted. */

import { leaveFor } from "./back.js";
import { button, causeOf, element, setText } from "./dom.js";
import { announce } from "./notices.js";
import { openOverlay } from "./overlay.js";
import { findLink, isLocal } from "../device/links.js";
import { tr, trc } from "../language/messages.js";

const ONLY_HERE = tr(
  "This game is served from your computer alone, so a friend cannot open its links. " +
    "To put it online, read docs/hosting.md in the source of Five Dice.",
);

/**
 * @param {string} title
 * @param {string} lead
 * @param {ShareData & {url: string}} shared
 */
export function offerLink(title, lead, shared) {
  const field = element(
    "textarea",
    { readonly: "", rows: 1, wrap: "off", "aria-label": tr("Link") },
    shared.url,
  );
  field.addEventListener("focus", () => field.select());
  const copy = button(trc("verb", "Copy"), async () => {
    try {
      await navigator.clipboard.writeText(shared.url);
      setText(copy, tr("Copied"));
      announce(tr("Copied"));
    } catch {
      field.focus();
      announce(tr("The link is selected. Copy it from there."));
    }
  });
  const send = button(tr("Send"), () => navigator.share(shared).catch(() => {}));
  const actions = "share" in navigator ? [send, copy] : [copy];
  actions[0].className = "primary";
  const { content } = openOverlay(title, { small: true });
  content.append(
    element("p", {}, lead),
    isLocal() ? element("p", { class: "card" }, ONLY_HERE) : "",
  );
  content.append(field);
  content.after(element("div", { class: "actions" }, ...actions));
}

/** An iPhone opens no link in an installed app, so there it has to be pasted. */
export function askForLink() {
  const field = element("textarea", { rows: 3, spellcheck: false, autocapitalize: "off" });
  const trouble = element("p", { role: "alert" });

  async function open() {
    const link = findLink(field.value);
    if (!link) return setText(trouble, tr("There is no link to a challenge or to rules in that."));
    try {
      await link.read();
      leaveFor(link.address);
    } catch (error) {
      setText(trouble, tr("The link cannot be opened: {cause}.", { cause: causeOf(error) }));
    }
  }

  const label = tr("A link to a challenge or to rules, or the whole message");
  const { content } = openOverlay(tr("Paste a link"), { small: true });
  content.append(element("p", {}, element("label", {}, label, field)), trouble);
  content.after(
    element("div", { class: "actions" }, button(trc("verb", "Open"), open, { class: "primary" })),
  );
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    open();
  });
  field.focus();
}
