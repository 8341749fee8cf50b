/** Swaps the page for its translation. The page's own script waits for this. */

import { translation } from "./choice.js";
import { loadMessages, useMessages } from "./messages.js";

/**
 * See `site/rendering.py`. Only the front page has `messages`: the few that its first dice need.
 * @typedef {{title: string, body: string, messages?: import("./messages.js").Catalogue}} Translation
 */

export async function translatePage() {
  if (!translation) return;
  const root = document.documentElement;
  const complete = loadMessages().then(
    () => true,
    () => false,
  );
  const page = await translation;
  if (page && (page.messages || (await complete))) show(page);
  else root.lang = "en";
  root.removeAttribute("data-translating");
}

/** @param {Translation} page Built with the site: it holds no player's text. */
function show({ title, body, messages }) {
  if (messages) useMessages(messages);
  document.title = title;
  const manifest = `manifest.${document.documentElement.lang}.json`;
  document.querySelector("[rel=manifest]")?.setAttribute("href", manifest);
  for (const part of document.querySelectorAll("body > :is(main, dialog, [type$=json])")) {
    part.remove();
  }
  document.body.prepend(document.createRange().createContextualFragment(body));
}
