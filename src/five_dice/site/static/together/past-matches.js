/** Tonight's games and all past matches: their tallies, and each with its sheets. */

import { paintCard, printSheets } from "./all-sheets.js";
import { showResult } from "./match-end.js";
import { eveningTable, tallyTable } from "./tallies.js";
import { dateText, tr, trc } from "../language/messages.js";
import { request } from "../python/requests.js";
import { button, causeOf, element, setText } from "../ui/dom.js";
import { confirmChoice, openOverlay } from "../ui/overlay.js";

/** @typedef {import("../views.js").ResultView} ResultView */

const PAGE = 20;
/** So many totals stand in a match's row, to tell it from the others. */
const LEADERS = 3;

export function openTonight() {
  const { content } = openOverlay(tr("Tonight"));
  const trouble = element("p", { class: "quiet", role: "status" }, tr("Adding up…"));

  async function show() {
    try {
      const evening = await request("together.tonight", { time: Date.now() });
      const rows = evening.results.map((result) => matchRow(result, show));
      setText(
        trouble,
        evening.goes_on ? "" : tr("No match has been finished at this table tonight."),
      );
      content.replaceChildren(trouble);
      if (!rows.length) return;
      const date = dateText(evening.results[rows.length - 1].played);
      content.append(
        evening.goes_on ? "" : element("h3", {}, tr("Last time: {date}", { date })),
        ...eveningTable(evening),
        element("ol", { class: "past" }, ...rows),
      );
    } catch (error) {
      setText(trouble, tr("Tonight's games could not load: {cause}.", { cause: causeOf(error) }));
    }
  }

  content.append(trouble);
  show();
}

export function openPastMatches() {
  showPastMatches(openOverlay(tr("Past matches")).content, true);
}

/**
 * @param {HTMLElement} host
 * @param {boolean} alone Otherwise they stand under the line-up, and only if there are any.
 */
export async function showPastMatches(host, alone = false) {
  const list = element("ol", { class: "past" });
  const trouble = element("p", { class: "quiet", role: "status" });
  let before = "";
  const again = () => showPastMatches(host, alone);
  const more = button(tr("Older matches"), async () => {
    const last = list.lastElementChild;
    await nextPage();
    last?.nextElementSibling?.querySelector("button")?.focus();
  });

  async function nextPage() {
    const asked = before;
    try {
      const page = await request("together.past_matches", { most: PAGE, before });
      if (asked !== before || more.hidden) return; // a second tap
      if (!before && page.results.length) {
        const wins = page.wins.map(({ name, wins, played }) => [name, wins, played]);
        const table = tallyTable(
          [tr("Name"), tr("Wins"), trc("number of matches", "Played")],
          wins,
        );
        const tally = element(
          "details",
          {},
          element("summary", {}, tr("Wins in all matches")),
          table,
        );
        const heading = alone ? "" : element("h2", {}, tr("Past matches"));
        host.prepend(heading, wins.length ? tally : "", list, more);
      }
      list.append(...page.results.map((result) => matchRow(result, again)));
      [before, more.hidden] = [page.older, !page.older];
      const none = alone && !list.children.length ? tr("No match has been finished yet.") : "";
      setText(trouble, page.trouble || none);
    } catch (error) {
      setText(trouble, tr("Past matches could not load: {cause}.", { cause: causeOf(error) }));
    }
  }

  host.replaceChildren(trouble);
  await nextPage();
}

/**
 * @param {ResultView} result
 * @param {() => unknown} onDeleted
 */
function matchRow(result, onDeleted) {
  const when = dateText(result.played, { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    when,
    result.rules,
    result.real_dice && trc("kind of match", "real dice"),
    result.challenge && trc("kind of match", "challenge"),
  ].filter(Boolean);
  const open = button(result.result, () => openMatch(result, onDeleted));
  const totals = result.standings.slice(0, LEADERS).map(({ label, total }) => {
    return [element("bdi", {}, label), `:\u00a0${total}`, " · "];
  });
  if (totals[1]) open.append(" ", element("small", {}, ...totals.flat().slice(0, -1)));
  open.append(" ", element("small", {}, facts.join(" · ")));
  return element("li", {}, open);
}

/**
 * @param {ResultView} listed
 * @param {() => unknown} onDeleted
 */
async function openMatch({ key, played, rules: name }, onDeleted) {
  const { dialog, content, close } = openOverlay(`${dateText(played)} · ${name}`);
  const trouble = content.appendChild(element("p", { class: "trouble", role: "alert" }));

  async function remove() {
    const text = tr("Its scores and its win will be gone for good.");
    if (!(await confirmChoice({ title: tr("Delete this match?"), text, yes: tr("Delete") })))
      return;
    try {
      await request("progress.remove", { keys: [key] });
      close();
      await onDeleted();
    } catch (error) {
      setText(trouble, tr("The match could not be deleted: {cause}.", { cause: causeOf(error) }));
    }
  }

  try {
    const { result, card, rules } = await request("together.past_match", { key });
    /** @type {HTMLElement[]} */
    const actions = [button(tr("Delete"), remove, { class: "danger" })];
    if (card) actions.unshift(button(tr("Print"), () => printSheets(rules, { ...card, result })));
    if (result.challenge) {
      const href = `challenge.html#saved=${result.challenge}`;
      actions.unshift(element("a", { class: "button primary", href }, tr("Open the challenge")));
    }
    dialog.classList.toggle("wide", result.standings.length > 6);
    // A challenge's games are judged alone, on its own page.
    const standings = result.standings.map((each) => ({ ...each, review_seat: null }));
    showResult(content, result.challenge ? { ...result, standings, record: "" } : result, actions);
    if (card) paintCard(content.appendChild(element("div")), card, null, false);
    if (card?.players.length !== result.standings.length) {
      content.append(
        element("p", { class: "quiet" }, tr("This match was kept without all its sheets.")),
      );
    }
  } catch (error) {
    setText(trouble, tr("The match could not be opened: {cause}.", { cause: causeOf(error) }));
  }
}
