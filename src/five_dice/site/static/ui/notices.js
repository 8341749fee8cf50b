/** Tells the player things: on screen until dismissed, or to a screen reader alone. */

import { button, element, find, findAll } from "./dom.js";
import { tabStore } from "../device/storage.js";
import { tr } from "../language/messages.js";

const said = new Set(tabStore.read("said")?.split("\n"));

/**
 * Once in each language, since a player may switch because they could not read it.
 * @param {string[]} notices Those that this tab has given are left out.
 */
export function sayOnce(notices) {
  const fresh = notices.filter((notice) => notice && !said.has(notice));
  if (!fresh.length) return undefined;
  for (const notice of fresh) said.add(notice);
  tabStore.write("said", [...said].join("\n"));
  return say(fresh.join(" "));
}

/** @param {(Node | string)[]} parts */
export function say(...parts) {
  const notice = element("p", { class: "notice" }, element("span", {}, ...parts));
  notice.append(
    button(tr("OK"), () => {
      notice.remove();
      const heading = find("h1");
      heading.tabIndex = -1;
      heading.focus();
    }),
  );
  return find("#notices").appendChild(notice);
}

/**
 * Behind a dialog the page is mute, so the last dialog speaks.
 * @param {string} text
 */
export function announce(text) {
  if (text) (findAll("dialog[open] > .announcer").at(-1) ?? find("#say")).textContent = text;
}
