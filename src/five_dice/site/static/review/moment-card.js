/** One decision of a review, as a card. */

import { withDiceTogether } from "./dice-together.js";
import { habitLink } from "./habit-link.js";
import { smallDice } from "../board/dice-row.js";
import { smallSheet } from "../board/score-card.js";
import { button, element } from "../ui/dom.js";
import { withProgress } from "../ui/waiting.js";

/** @import { DecisionCard, DecisionView } from "../views.js" */
/** @typedef {(number: number) => unknown} Retry */

/**
 * @param {DecisionCard} card
 * @param {Retry} retry
 */
export function momentCard(card, retry) {
  const heading = element("h4", {}, when(card), cost(card));
  return element("li", { class: "card moment" }, heading, ...explanation(card, retry));
}

/**
 * Its reason is worked out when it is first opened.
 * @param {DecisionView} decision
 * @param {Retry} retry
 * @param {(watching: import("../ui/waiting.js").Watching) => Promise<DecisionCard>} askForCard
 */
export function foldedDecision(decision, retry, askForCard) {
  const line = element("span", { class: "line" }, `${decision.yours}: `, cost(decision));
  const details = element("details", {}, element("summary", {}, when(decision), line));
  const unfold = async () => {
    const card = await withProgress(details, askForCard, { doing: "Finding the reason" });
    if (card) details.append(...explanation(card, retry));
  };
  details.addEventListener("toggle", unfold, { once: true });
  return element("li", { class: "card moment" }, details);
}

/** @param {DecisionView} decision */
function when({ title, dice }) {
  return element("span", { class: "when" }, `${title} `, smallDice(dice));
}

/** @param {DecisionView} decision */
function cost({ grade, cost }) {
  if (!grade) return element("span", { class: "quiet" }, cost);
  const badge = element("span", { class: `grade ${grade}` }, grade);
  return element("strong", { class: "price" }, badge, ` ${cost}`);
}

/**
 * @param {DecisionCard} card
 * @param {Retry} retry
 */
function explanation(card, retry) {
  const moves = [["Played", card.yours]];
  if (card.best !== card.yours) moves.push([card.best_label, card.best]);
  const pairs = moves.map(([who, move]) =>
    element("div", {}, element("dt", {}, who), element("dd", {}, ...withDiceTogether(move))),
  );
  const habit = habitLink(card.habit, card.habit_address);
  const again = button("Retry", () => retry(card.number), { "aria-label": `Retry ${card.title}` });
  return [
    element("dl", { class: "moves" }, ...pairs),
    element("p", { class: "reason" }, ...withDiceTogether(card.reason)),
    card.habit ? element("p", { class: "quiet" }, "Habit: ", habit) : "",
    element(
      "div",
      { class: "more" },
      element("details", {}, element("summary", {}, "The sheet then"), smallSheet(card.position)),
      card.mistake ? again : "",
    ),
  ];
}
