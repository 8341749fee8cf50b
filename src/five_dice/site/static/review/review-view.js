/** The review of one game. */

import { gameChart } from "./charts.js";
import { button, causeOf, element, find, setText } from "../ui/dom.js";
import { download } from "../device/download.js";
import { openOverlay } from "../ui/overlay.js";
import { smallDice, smallSheet } from "../board/pictures.js";
import { comparison, openRetry } from "./retry.js";

/** @import { Coach } from "../python/coach.js" */
/** @import { Card, Decision, Report } from "../views.js" */

/** The game page leaves these out, to show its first dice sooner. */
export function loadStyles() {
  const href = new URL("../styles/review.css", import.meta.url).href;
  return new Promise((resolve, reject) => {
    const link = element("link", { rel: "stylesheet", href });
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
    document.head.append(link);
  });
}

/**
 * @param {Coach} coach
 * @param {string} record
 */
export async function openReview(coach, record) {
  const { content } = openOverlay("Review");
  const headline = content.appendChild(element("p", { class: "headline", role: "status" }));
  try {
    setText(headline, "Working it out…");
    /** @type {Report} */
    const report = await coach.ask("review.report", { record });
    setText(headline, report.headline.text);
    content.append(...reportParts(report, coach, record));
  } catch (error) {
    setText(headline, `There is no review: ${causeOf(error)}.`);
    content.append(button("Reload the page", () => location.reload()));
  }
}

/**
 * @param {Report} report
 * @param {Coach} coach
 * @param {string} record
 */
function reportParts(report, coach, record) {
  const { mistakes } = report;
  /** @param {number} first */
  const retry = (first) => openRetry(coach, record, mistakes, first);
  /** @param {Card} card */
  const explained = (card) => {
    const parts = [comparison(card, card.reason), smallSheet(card.position)];
    if (!card.mistake) return parts;
    const label = { "aria-label": `Retry ${card.title}` };
    return [...parts, button("Retry", () => retry(mistakes.indexOf(card.number)), label)];
  };
  /** @param {Decision} decision */
  const folded = (decision) => {
    const details = element("details", {}, element("summary", {}, ...brief(decision, true)));
    const unfold = async () =>
      details.append(
        ...explained(await coach.ask("review.card", { record, number: decision.number })),
      );
    details.addEventListener("toggle", unfold, { once: true });
    return element("li", { class: "card" }, details);
  };

  const sum = report.headline.parts.map(([label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, value)),
  );
  /** @param {Card} card */
  const unfolded = (card) =>
    element("li", { class: "card" }, element("h4", {}, ...brief(card, false)), ...explained(card));
  const cards = mistakes.map((number, at) =>
    report.cards[at] ? unfolded(report.cards[at]) : folded(report.decisions[number]),
  );
  const spent = [
    element("h3", {}, "Points well spent on the target"),
    element("ol", { class: "cards" }, ...report.spent.map(unfolded)),
  ];
  const all = element("details", { class: "all" }, element("summary", {}, "All decisions"));
  all.append(element("ol", { class: "cards" }));
  all.addEventListener("toggle", () => find("ol", all).append(...report.decisions.map(folded)), {
    once: true,
  });
  return [
    element("dl", { class: "sum" }, ...sum),
    element("p", { class: "quiet" }, report.outcome && `${report.outcome}. `, report.method),
    element(
      "div",
      { class: "actions" },
      mistakes.length ? button("Retry mistakes", () => retry(0), { class: "primary" }) : "",
      button("Save as text", () => download("five-dice-game.txt", record)),
    ),
    element("h3", {}, "Expected total, round by round"),
    gameChart(report.chart),
    element("h3", {}, mistakes.length ? "Your mistakes, costliest first" : "No mistakes"),
    mistakes.length ? element("ol", { class: "cards mistakes" }, ...cards) : "",
    ...(report.spent.length ? spent : []),
    element("p", { class: "quiet" }, report.terms),
    all,
  ];
}

/**
 * @param {Decision} decision
 * @param {boolean} withMove
 */
function brief(decision, withMove) {
  const cost = element("strong", { class: decision.mistake ? "cost" : "" }, decision.cost);
  return [
    element("span", { class: "when" }, `${decision.title} `, smallDice(decision.dice)),
    element("span", {}, withMove ? ` ${decision.yours}: ` : " ", cost),
  ];
}
