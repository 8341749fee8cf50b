/** The review of one game: the answer first, then three moments, and the rest a tap away. */

import { gameChart } from "./charts.js";
import { foldedDecision, momentCard } from "./moment-card.js";
import { download } from "../device/download.js";
import { whyMissing } from "../device/site-facts.js";
import { request } from "../python/requests.js";
import { button, element, loadStyles, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { openOverlay } from "../ui/overlay.js";
import { withProgress } from "../ui/waiting.js";

/** @import { FirstLook, ReviewReport } from "../views.js" */
/** @typedef {{record: string, seat?: number}} Game */

export function styled() {
  return loadStyles(new URL("review.css", import.meta.url));
}

/**
 * @param {string} record
 * @param {{seat?: number}} options In a match, whose game to review.
 */
export async function openReview(record, { seat } = {}) {
  const { dialog, heading, content } = openOverlay("Review");
  dialog.classList.add("review");
  const game = { record, seat };

  /** @type {FirstLook | null} */
  const first = await withProgress(
    content,
    async (watching) => {
      const asked = request("review.first_look", game, watching);
      return (await Promise.all([asked, styled()]))[0];
    },
    { doing: "Judging the moves" },
  );
  if (!first) return;
  if (first.report.name !== null) setText(heading, `Review: ${first.report.name}`);
  if (first.complete) return show(first.report);

  const pending = element("div");
  content.replaceChildren(overview(first.report, pending));
  show((await judge(pending, false)) ?? { ...first.report, can_go_further: true });

  /**
   * @param {Element} host
   * @param {boolean} patient
   * @returns {Promise<ReviewReport | null>}
   */
  function judge(host, patient) {
    return withProgress(
      host,
      (watching) => request("review.report", { ...game, patient }, watching),
      { doing: "Working out the chances", stoppable: true },
    );
  }

  /** @param {ReviewReport} report */
  function show(report) {
    if (!dialog.open) return;
    const method = element("div", { class: "method" });
    method.append(element("p", { class: "quiet" }, report.method));
    const further = button("Judge the other rounds", async () => {
      further.hidden = true;
      heading.focus({ preventScroll: true });
      const fuller = await judge(method, true);
      if (fuller) return show(fuller);
      further.hidden = false;
      further.focus();
    });
    const wait = element(
      "p",
      { class: "quiet" },
      "It may take minutes, once for these rules and this target.",
    );
    if (report.can_go_further) method.append(further, wait);
    const hadFocus = content.contains(document.activeElement);
    content.replaceChildren(overview(report, method), moments(report, game));
    if (hadFocus) heading.focus();
    announce(`${report.outcome}. ${report.answer} ${report.headline.text}`);
  }
}

/**
 * @param {ReviewReport} report
 * @param {Element} method Says which rounds are judged, or that they are being judged.
 */
function overview({ outcome, answer, headline, charts }, method) {
  const sum = headline.parts.map(([label, figure]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, figure)),
  );
  return element(
    "section",
    { class: "overview" },
    element("h3", {}, outcome),
    answer ? element("p", { class: "answer" }, answer) : method,
    element("dl", { class: "sum card" }, ...sum),
    charts.length ? gameChart(charts[0]) : "",
    answer ? method : "",
  );
}

/**
 * @param {ReviewReport} report
 * @param {Game} game
 */
function moments(report, game) {
  const { cards, mistakes, decisions, charts } = report;
  const trouble = element("p", { role: "alert" });
  /** @param {number} number Of a decision that is a mistake. */
  const retry = async (number) => {
    const puzzles = await import("./puzzles.js").catch(() => null);
    if (!puzzles) return setText(trouble, `${whyMissing("The retry").message}.`);
    const first = mistakes.indexOf(number);
    await puzzles.openPuzzles("Retry", {
      start: (watching) => request("retry.start", { ...game, numbers: mistakes, first }, watching),
      act: (action, watching) => request("retry.act", { action }, watching),
      lastLabel: "Done",
      ending: () => null,
    });
  };
  /** @param {number} number */
  const folded = (number) =>
    foldedDecision(decisions[number], retry, (watching) =>
      request("review.card", { ...game, number }, watching),
    );
  /**
   * @param {string} title
   * @param {number[]} numbers
   * @param {string} note
   */
  const list = (title, numbers, note = "") =>
    numbers.length
      ? fold(`${title} (${numbers.length})`, () =>
          element(
            "div",
            {},
            note && element("p", { class: "quiet" }, note),
            element("ol", { class: "cards" }, ...numbers.map(folded)),
          ),
        )
      : "";

  const none = report.not_judged.length ? "No mistakes in the rounds judged" : "No mistakes";
  const costliest = cards.length > 1 ? "The costliest moments" : "The one mistake";
  const shown = cards.map((card) => momentCard(card, retry));
  return element(
    "section",
    { class: "moments" },
    element("h3", {}, cards.length ? costliest : none),
    cards.length ? element("ol", { class: "cards" }, ...shown) : "",
    element(
      "div",
      { class: "actions" },
      cards.length ? button("Retry mistakes", () => retry(mistakes[0]), { class: "primary" }) : "",
      button("Save as text", () => download("five-dice-game.txt", game.record)),
    ),
    trouble,
    list("More mistakes", mistakes.slice(cards.length)),
    list("Points given up, with no verdict", report.not_judged),
    list("Points well spent", report.spent, report.rest_of_spent),
    charts.length > 1 ? fold("The chart in points", () => gameChart(charts[1])) : "",
    list("All decisions", [...decisions.keys()]),
  );
}

/**
 * @param {string} title
 * @param {() => Node} make Called when it is first opened.
 */
function fold(title, make) {
  const details = element("details", { class: "fold" }, element("summary", {}, title));
  details.addEventListener("toggle", () => details.append(make()), { once: true });
  return details;
}
