/** Before the dice: who scored what in one challenge, or the challenges that wait. */

import { nameField } from "./sending.js";
import { tr } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { button, element } from "../../ui/dom.js";
import { askForLink } from "../../ui/link-dialogs.js";
import { openOverlay } from "../../ui/overlay.js";
import { withProgress } from "../../ui/waiting.js";

/** @import { InvitationView } from "../../views.js" */
/** @typedef {(action: {do: string} & Record<string, unknown>) => void} Send */

const TRUST = tr("You get dice of your own, and one try. Nobody checks: it rests on trust.");

/**
 * @param {HTMLElement} host
 * @param {InvitationView} view
 * @param {string} about The rules, if they need telling.
 * @param {Send} send
 */
export function showInvitation(host, view, about, send) {
  const { label, field } = nameField(view.name);
  const rows = view.standings.map(({ name, total, place }) =>
    element(
      "li",
      { class: place === 1 ? "first" : "" },
      element("span", { class: "place" }, `${place}.`),
      element("bdi", {}, name),
      element("b", {}, String(total)),
    ),
  );
  const form = element(
    "form",
    { class: "invitation" },
    element(
      "div",
      { class: "dare" },
      element("h2", { tabindex: -1 }, view.heading),
      element("p", {}, tr("The total to beat"), " ", element("b", {}, String(view.to_beat))),
      element("p", {}, view.rules),
    ),
    about && element("p", {}, about),
    label,
    element("button", { type: "submit", class: "primary" }, tr("Play")),
    element("p", { class: "quiet" }, TRUST),
    rows[1] ? element("ol", { class: "standings", "aria-label": tr("Standings") }, ...rows) : "",
    element(
      "div",
      { class: "actions" },
      rows[1] ? button(tr("I have played already"), () => askWhoIAm(view, send)) : "",
      button(tr("No thanks"), () => send({ do: "decline" })),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ do: "begin", name: field.value });
  });
  host.append(form);
}

/**
 * A reply may open in another browser than the one that played.
 * @param {InvitationView} view
 * @param {Send} send
 */
function askWhoIAm({ standings }, send) {
  const { content, close, closed } = openOverlay(tr("Which game is yours?"), { small: true });
  const rows = standings.map(({ name, total, seat }) => {
    const claim = () => {
      close();
      closed.then(() => send({ do: "claim", seat }));
    };
    return element("li", {}, button(`${name}: ${total}`, claim));
  });
  content.append(element("ul", { class: "waiting-list" }, ...rows));
}

/** @param {HTMLElement} host */
export async function showWaiting(host) {
  const how = tr(
    "Play a game alone, and choose “Challenge a friend” at its end. " +
      "Your friend gets a link, and tries to beat your total.",
  );
  const list = element("div");
  const past = element(
    "a",
    { href: "together.html" },
    tr("Finished challenges are under Past matches."),
  );
  host.append(
    element("p", {}, how),
    element(
      "div",
      { class: "actions" },
      element("a", { class: "button primary", href: "index.html" }, tr("Play a game")),
      button(tr("Paste a link"), askForLink),
    ),
    list,
    element("p", {}, past),
  );
  const ask = () => request("challenge.waiting", {});
  const found = (await withProgress(list, ask, { doing: tr("Looking for challenges") })) ?? [];
  const rows = found.map(({ id, heading, state }) => {
    const parts = [element("span", {}, heading), " ", element("small", {}, state)];
    return element("li", {}, element("a", { class: "button", href: `#saved=${id}` }, ...parts));
  });
  if (!rows.length) return;
  list.append(
    element("h2", {}, tr("Your turn")),
    element("ul", { class: "waiting-list" }, ...rows),
  );
}
