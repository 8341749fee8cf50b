/** The end of a match: the standings, who had the luck, who played best, and the reviews. */

import { flourish } from "../board/flourish.js";
import { download, localDate } from "../device/download.js";
import { request } from "../python/requests.js";
import { button, causeOf, element } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { withProgress } from "../ui/waiting.js";

/** @typedef {import("../views.js").ResultView} ResultView */

/**
 * @param {HTMLElement} host
 * @param {ResultView} result
 * @param {boolean} counted Whether it is among the past matches.
 * @param {{label: string, again: () => unknown, fresh: boolean}} next `fresh`: it has just ended.
 * @returns {HTMLElement} The place for the whole card.
 */
export function showEnd(host, result, counted, { label, again, fresh }) {
  const outcome = element("div");
  const card = element("div", { id: "final-card" });
  const rest = element("div", {}, element("h2", {}, "Score card"), card);
  if (counted) {
    request("together.past_matches", { most: 0 })
      .then(({ wins }) => rest.append(...winsTable(wins)))
      .catch(() => {}); // the lobby says why
  }
  host.append(element("div", { class: "end" }, outcome, rest));
  const heading = showResult(outcome, result, button(label, again, { class: "primary" }));
  if (fresh) heading.focus();
  const [winner, ...others] = result.standings;
  if (fresh && others.length && !winner.computer) flourish("win", outcome);
  return card;
}

/**
 * @param {HTMLElement} host
 * @param {ResultView} result
 * @param {HTMLElement[]} actions
 */
export function showResult(host, { result, standings, record, played }, ...actions) {
  const heading = element("h2", { class: "result", tabindex: -1 }, result);
  const rows = standings.map((player) => standing(player, record));
  const summary = element("p", { class: "luck-and-play" });
  const legend = element("div", { class: "legend quiet" });
  const name = `five-dice-${localDate(new Date(played))}.txt`;
  if (record) actions.push(button("Save as text", () => download(name, record)));
  host.append(
    heading,
    record ? summary : "",
    element("ol", { class: "standings", "aria-label": "Standings" }, ...rows.map(({ row }) => row)),
    legend,
    element("div", { class: "actions" }, ...actions),
  );
  if (standings.some((player) => player.review_seat === null)) {
    legend.append(element("p", {}, "A review needs every throw of a player's game."));
  }
  if (record) fillShares(record, summary, legend, rows);
  return heading;
}

/**
 * @param {import("../views.js").FinisherView} player
 * @param {string} record
 */
function standing({ name, total, place, review_seat: seat }, record) {
  const shares = element("span", { class: "shares" });
  const row = element(
    "li",
    { class: place === 1 ? "first" : "" },
    element("span", { class: "place" }, `${place}.`),
    " ",
    element("bdi", {}, name),
    " ",
    element("b", {}, String(total)),
  );
  if (seat !== null) {
    const label = { "aria-label": `Review: ${name}` };
    const open = button("Review", () => review(record, seat), label);
    row.append(" ", shares, open);
  }
  return { row, shares, seat };
}

/**
 * @param {string} record
 * @param {HTMLElement} summary
 * @param {HTMLElement} legend
 * @param {{shares: HTMLElement, seat: number | null}[]} rows
 */
async function fillShares(record, summary, legend, rows) {
  const partial = rows.some(({ seat }) => seat === null);
  /** @type {import("../views.js").SharesView | null} */
  const answer = await withProgress(
    legend,
    (watching) => request("match.shares", { record, partial }, watching),
    { doing: "Weighing luck and choices" },
  );
  if (!answer) return;
  summary.append(answer.summary);
  legend.prepend(element("p", {}, answer.legend));
  for (const { shares, seat } of rows) {
    if (seat === null) continue;
    const { luck, choices, titles } = answer.players[seat];
    const badges = titles.flatMap((title) => [" ", element("span", { class: "badge" }, title)]);
    shares.append(element("span", {}, `Dice ${luck} pts ·`), " ");
    shares.append(element("span", {}, `Choices ${choices} pts`), ...badges);
  }
}

/**
 * @param {string} record
 * @param {number} seat
 */
async function review(record, seat) {
  try {
    const { openReview } = await import("../review/review-view.js");
    openReview(record, { seat });
  } catch (error) {
    say(`The review could not be opened: ${causeOf(error)}.`);
  }
}

/** @param {import("../views.js").WinsView[]} wins */
export function winsTable(wins) {
  if (!wins.length) return [];
  const head = ["Name", "Wins", "Played"].map((label, at) =>
    element("th", { scope: "col", class: at ? "number" : "" }, label),
  );
  const rows = wins.map(({ name, wins, played }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, element("bdi", {}, name)),
      ...[wins, played].map((count) => element("td", { class: "number" }, String(count))),
    ),
  );
  const parts = [element("thead", {}, element("tr", {}, ...head)), element("tbody", {}, ...rows)];
  return [element("h2", {}, "Wins"), element("table", { class: "wins" }, ...parts)];
}
