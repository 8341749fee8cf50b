/** Tells the player, once in a tab, what could not be read or kept. */

import { button, element, find } from "./dom.js";
import { tabStore } from "./storage.js";

const said = new Set(tabStore.read("said")?.split("\n"));

/**
 * @param {string} text
 * @param {string[]} topics It is not said if all of these have been spoken of.
 */
export function sayOnce(text, topics = [text]) {
  if (!text || topics.every((topic) => said.has(topic))) return;
  for (const topic of topics) said.add(topic);
  tabStore.write("said", [...said].join("\n"));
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
