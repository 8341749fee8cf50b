/** Tells the player things: on screen until dismissed, or to a screen reader alone. */

import { button, element, find, findAll } from "./dom.js";
import { tabStore } from "../device/storage.js";

const said = new Set(tabStore.read("said")?.split("\n"));

/**
 * @param {string[]} topics Those that this tab has spoken of are left out.
 * @param {(topics: string[]) => string} inWords
 */
export function sayOnce(topics, inWords = (fresh) => fresh.join(" ")) {
  const fresh = topics.filter((topic) => topic && !said.has(topic));
  if (!fresh.length) return undefined;
  for (const topic of fresh) said.add(topic);
  tabStore.write("said", [...said].join("\n"));
  return say(inWords(fresh));
}

/** @param {(Node | string)[]} parts */
export function say(...parts) {
  const notice = element("p", { class: "notice" }, element("span", {}, ...parts));
  notice.append(
    button("OK", () => {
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
