/** The end of a match: the standings, who had the luck, who played best, and the reviews. */

import { computerSign } from "./score-card.js";
import { eveningTable } from "./tallies.js";
import { flourish } from "../board/flourish.js";
import { download, localDate } from "../device/download.js";
import { tr } from "../language/messages.js";
import { request } from "../python/requests.js";
import { button, causeOf, element, find } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { withProgress } from "../ui/waiting.js";

/** @typedef {import("../views.js").ResultView} ResultView */

/** Longer than any double tap, since the last box may lie where Rematch comes to be. */
const SETTLE_MILLISECONDS = 1000;

/**
 * @typedef {object} Ending
 * @property {string} label Of the button that goes on,
 * @property {() => unknown} again and what it does.
 * @property {boolean} fresh It has just ended.
 * @property {boolean} [counted] It is one of tonight's games.
 * @property {HTMLElement[]} [more] Other buttons.
 * @property {string[]} [solo] A record for each `review_seat`, if each game is judged alone.
 */

/**
 * @param {HTMLElement} host
 * @param {ResultView} result
 * @param {Ending} ending
 * @returns {HTMLElement} The place for all the sheets.
 */
export function showEnd(host, result, { label, again, fresh, counted, more = [], solo }) {
  const outcome = element("div");
  const card = element("div", { id: "final-card" });
  const heading = element("h2", {}, result.standings[1] ? tr("All sheets") : tr("Sheet"));
  const rest = element("div", {}, heading, card);
  if (counted) {
    request("together.tonight", { time: Date.now() })
      .then((evening) => {
        if (!evening.goes_on) return;
        rest.append(element("h2", {}, tr("Tonight")), ...eveningTable(evening));
      })
      .catch(() => {}); // Tonight says why
  }
  host.append(element("div", { class: "end" }, outcome, rest));
  const title = showResult(
    outcome,
    result,
    [button(label, again, { class: "primary" }), ...more],
    solo,
  );
  if (!fresh) return card;
  const ended = performance.now();
  /** @param {MouseEvent} tap */
  const settle = (tap) => {
    if (tap.detail > 0 && performance.now() - ended < SETTLE_MILLISECONDS)
      tap.stopImmediatePropagation();
  };
  find(".primary", outcome).addEventListener("click", settle, { capture: true });
  title.focus();
  const [winner, second] = result.standings;
  if (second?.place && !winner.computer) flourish("win", outcome);
  return card;
}

/**
 * @param {HTMLElement} host
 * @param {ResultView} result
 * @param {HTMLElement[]} actions
 * @param {string[]} [solo]
 */
export function showResult(host, { result, standings, record, played, real_dice }, actions, solo) {
  const heading = element("h2", { class: "result", tabindex: -1 }, result);
  const rows = standings.map((player) => standing(player, record, solo));
  const summary = element("p", { class: "luck-and-play" });
  const legend = element("div", { class: "legend quiet" });
  const name = `five-dice-${localDate(new Date(played))}.txt`;
  if (record) actions.push(button(tr("Save as text"), () => download(name, record)));
  host.append(
    heading,
    record ? summary : "",
    element(
      "ol",
      { class: "standings", "aria-label": tr("Standings") },
      ...rows.map(({ row }) => row),
    ),
    legend,
    element("div", { class: "actions" }, ...actions),
  );
  if (real_dice && standings.some((player) => player.review_seat === null)) {
    legend.append(element("p", {}, tr("A review needs every roll of a player's game.")));
  }
  if (record) fillShares({ record, solo }, summary, legend, rows);
  return heading;
}

/**
 * @param {import("../views.js").FinisherView} player
 * @param {string} record
 * @param {string[]} [solo]
 */
function standing(
  { label: name, computer, total, place, unfinished, review_seat: seat },
  record,
  solo,
) {
  const shares = element("span", { class: "shares" });
  const row = element(
    "li",
    { class: place === 1 ? "first" : "" },
    element("span", { class: "place" }, place ? `${place}.` : ""),
    " ",
    element("bdi", {}, computer ? computerSign() : "", name),
    " ",
    element("b", {}, String(total)),
  );
  if (unfinished) row.append(" ", element("small", {}, unfinished));
  if (seat !== null) {
    const label = { "aria-label": tr("Review: {player}", { player: name }) };
    const open = button(
      tr("Review"),
      () => (solo ? review(solo[seat]) : review(record, seat)),
      label,
    );
    row.append(" ", shares, open);
  }
  return { row, shares, seat };
}

/**
 * @param {{record: string, solo?: string[]}} games
 * @param {HTMLElement} summary
 * @param {HTMLElement} legend
 * @param {{shares: HTMLElement, seat: number | null}[]} rows
 */
async function fillShares(games, summary, legend, rows) {
  const partial = rows.some(({ seat }) => seat === null);
  const doing = tr("Weighing luck and choices");
  /** @type {import("../views.js").SharesView | null} */
  const answer = await withProgress(
    legend,
    // The worker's own words would name targets that nobody here has played for.
    ({ onProgress, signal }) => {
      /** @type {typeof onProgress} */
      const report = (_, share) => onProgress(doing, share);
      return request("match.shares", { ...games, partial }, { onProgress: report, signal });
    },
    { doing },
  );
  if (!answer) return;
  summary.append(answer.summary);
  legend.prepend(element("p", {}, answer.legend));
  for (const { shares, seat } of rows) {
    const share = seat === null ? null : answer.players[seat];
    if (!share) continue;
    const { luck, choices, titles } = share;
    const badges = titles.flatMap((title) => [" ", element("span", { class: "badge" }, title)]);
    shares.append(element("span", {}, tr("Dice {points} pts", { points: luck })), " ");
    shares.append(element("span", {}, tr("Choices {points} pts", { points: choices })), ...badges);
  }
}

/**
 * @param {string} record
 * @param {number} [seat]
 */
async function review(record, seat) {
  try {
    const { openReview } = await import("../review/review-view.js");
    openReview(record, { seat });
  } catch (error) {
    say(tr("The review could not be opened: {cause}.", { cause: causeOf(error) }));
  }
}
