/** The end of a solo game: the result, what dice and choices made of it, and what to do next. */

import { share } from "../../device/share.js";
import { whyMissing } from "../../device/site-facts.js";
import { request } from "../../python/requests.js";
import { button, causeOf, element, find, setText } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";
import { withProgress } from "../../ui/waiting.js";

/** @import { EndingView, GameView } from "../../views.js" */

/**
 * @param {GameView} view
 * @param {string} record
 * @param {AbortSignal} signal Once the player has moved on.
 */
export function endPanel(view, record, signal) {
  const praise = element("p", { class: "praise", "aria-live": "polite" });
  const story = element("div", { class: "story", "aria-live": "polite" });
  /** @type {EndingView | null} */
  let told = null;
  const ask = () => request("review.ending", { record }, { signal });
  withProgress(story, ask, { doing: "Looking at your moves" }).then((answer) => {
    if (!(told = answer)) return;
    story.prepend(...storyOf(told));
    if (told.well_played) setText(praise, view.won ? "Well played!" : "But you played well.");
  });

  const sheet = button("Sheet", () => {
    setText(sheet, find("#game").classList.toggle("ended") ? "Sheet" : "Result");
  });
  const sharing = button("Share", async () => {
    if (await share(linesOf(view, told))) setText(sharing, "Copied");
  });
  const kind = `ending ${view.won ? "won" : "lost"}${view.new_best ? " best" : ""}`;
  return element(
    "section",
    { class: kind, "aria-label": "Game over" },
    element("div", { class: "verdict" }, ...verdictOf(view), praise),
    story,
    element(
      "div",
      { class: "actions" },
      element("button", { type: "button", class: "primary", "data-act": "new" }, "Play again"),
      button("Challenge a friend", () => challenge(record), { class: "challenge" }),
      button("Review", () => review(record), { class: "review-game" }),
      sharing,
      sheet,
    ),
  );
}

/** @param {GameView} view */
function verdictOf({ won, total, target, best, new_best: newBest }) {
  const rosette = newBest ? element("strong", { class: "rosette" }, "New best") : "";
  const label = element("span", { class: "unseen" }, "Total ");
  const plain = newBest || best === null;
  return [
    element("h2", { tabindex: -1 }, won ? "You won!" : "You lost"),
    element("p", { class: "score" }, label, element("b", { class: "final" }, `${total}`), rosette),
    element("p", {}, plain ? `Target ${target}` : `Target ${target} · Best ${best}`),
  ];
}

/** @param {EndingView} told */
function storyOf(told) {
  /** @type {(figure: string, label: string, sentence: string) => Element} */
  const part = (figure, label, sentence) =>
    element("p", { role: "img", "aria-label": sentence }, element("b", {}, figure), label);
  const shares = element(
    "div",
    { class: "shares" },
    part(told.start_figure, "best play’s average", told.start),
    part(told.luck_figure, "from the dice", told.luck),
    part(told.choices_figure, "from your choices", told.choices),
  );
  const link = told.lesson_address && element("a", { href: told.lesson_address }, "Learn it");
  return [shares, element("p", { class: "lesson" }, told.lesson, " ", link)];
}

/**
 * @param {GameView} view
 * @param {EndingView | null} told
 */
function linesOf({ name, won, total, target, boxes }, told) {
  const lines = [
    won
      ? `🎲 ${name}: I won with ${total}, target ${target}`
      : `🎲 ${name}: I scored ${total}, target ${target}`,
    `Boxes that scored: ${boxes.map(({ points }) => (points ? "🟦" : "⬜")).join("")}`,
    told &&
      `Best play averages ${told.start_figure}. The dice ${told.luck_figure}, my choices ${told.choices_figure}.`,
    location.origin + location.pathname,
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {string} record */
async function challenge(record) {
  try {
    await (await import("../challenge/sending.js")).challengeFriend(record);
  } catch (error) {
    say(`The challenge could not be made: ${causeOf(error)}.`);
  }
}

/** @param {string} record */
async function review(record) {
  const view = await import("../../review/review-view.js").catch(() => null);
  if (view) await view.openReview(record);
  else say(`${whyMissing("The review").message}. Reload the page: the game will still be here.`);
}
