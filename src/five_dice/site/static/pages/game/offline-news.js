/** A newcomer who came by a shared link is told, once, when the site works offline. */

import { tabStore } from "../../device/storage.js";
import { tr } from "../../language/messages.js";
import { find } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";

const DUE = "offline-news";
const SHOWN_MILLISECONDS = 8000;

export function promiseOfflineNews() {
  if (!navigator.serviceWorker?.controller) tabStore.write(DUE, "due");
}

/** It shows over the game's title for a while, so that nothing shifts. */
export function tellOnceOffline() {
  if (!tabStore.read(DUE)) return;
  const root = document.documentElement;
  if (root.dataset.offline !== "ready") {
    new MutationObserver(tellOnceOffline).observe(root, { attributeFilter: ["data-offline"] });
    return;
  }
  tabStore.remove(DUE);
  const title = find("h1");
  title.dataset.news = tr("Now works offline");
  announce(title.dataset.news);
  setTimeout(() => delete title.dataset.news, SHOWN_MILLISECONDS);
}
