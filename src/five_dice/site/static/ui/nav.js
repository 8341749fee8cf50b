/** The advisor is linked to only while no game is on in this tab. */

import { element, find } from "./dom.js";
import { tabStore } from "../device/storage.js";
import { claimTab } from "../device/tab.js";

function gameIsOn() {
  try {
    return JSON.parse(tabStore.read("session") ?? "{}").over === false;
  } catch {
    return false;
  }
}

export async function linkToAdvisor() {
  await claimTab();
  if (!gameIsOn()) find(".site-nav").append(element("a", { href: "advisor.html" }, "Advisor"));
}
