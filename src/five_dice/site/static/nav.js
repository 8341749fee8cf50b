/** The advisor is linked to only while no game is on in this tab. */

import { element, find } from "./dom.js";
import { tabStore } from "./storage.js";

function gameIsOn() {
  try {
    return JSON.parse(tabStore.read("session") ?? "{}").over === false;
  } catch {
    return false;
  }
}

export function linkToAdvisor() {
  const link = element("a", { href: "advisor.html" }, "Advisor");
  const update = () => (gameIsOn() ? link.remove() : find(".site-nav").append(link));
  addEventListener("pageshow", update);
  update();
}
