/** Tells the player, once in a tab, what could not be read or kept. */

import { button, element, find } from "./dom.js";
import { tabStore } from "../device/storage.js";

const said = new Set(tabStore.read("said")?.split("\n"));

/**
 * @param {string[]} topics Those that have been spoken of are left out.
 * @param {(topics: string[]) => string} inWords
 */
export function sayOnce(topics, inWords = (fresh) => fresh.join(" ")) {
  const fresh = topics.filter((topic) => topic && !said.has(topic));
  if (!fresh.length) return;
  for (const topic of fresh) said.add(topic);
  tabStore.write("said", [...said].join("\n"));
  say(inWords(fresh));
}

/** @param {string} text */
export function say(text) {
  const notice = element("p", { class: "notice" }, element("span", {}, text));
  notice.append(
    button("OK", () => {
      notice.remove();
      const heading = find("h1");
      heading.tabIndex = -1;
      heading.focus();
    }),
  );
  find("#notices").append(notice);
}
