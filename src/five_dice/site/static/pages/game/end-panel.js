/** The end of a solo game: the result, what dice and choices made of it, and what to do next. */

import { share } from "../../device/share.js";
import { whyMissing } from "../../device/site-facts.js";
import { tr, trc } from "../../language/messages.js";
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
  withProgress(story, ask, { doing: tr("Judging the moves") }).then((answer) => {
    if (!(told = answer)) return;
    story.prepend(...storyOf(told));
    if (told.well_played)
      setText(praise, view.won ? tr("Well played!") : tr("But you played well."));
  });

  const sheet = button(tr("Sheet"), () => {
    setText(sheet, find("#game").classList.toggle("ended") ? tr("Sheet") : tr("Result"));
  });
  const sharing = button(tr("Share"), async () => {
    if (await share(linesOf(view, told))) setText(sharing, tr("Copied"));
  });
  const kind = `ending ${view.won ? "won" : "lost"}${view.new_best ? " best" : ""}`;
  return element(
    "section",
    { class: kind, "aria-label": tr("Game over") },
    element("div", { class: "verdict" }, ...verdictOf(view), praise),
    story,
    element(
      "div",
      { class: "actions" },
      element("button", { type: "button", class: "primary", "data-act": "new" }, tr("Play again")),
      button(tr("Challenge a friend"), () => challenge(record), { class: "challenge" }),
      button(trc("noun", "Review"), () => review(record), { class: "review-game" }),
      sharing,
      sheet,
    ),
  );
}

/** @param {GameView} view */
function verdictOf({ won, total, target, best, new_best: newBest }) {
  const rosette = newBest ? element("strong", { class: "rosette" }, tr("New best")) : "";
  const label = element("span", { class: "unseen" }, tr("Total"), " ");
  const plain = newBest || best === null;
  return [
    element("h2", { tabindex: -1 }, won ? tr("You won!") : tr("You lost")),
    element("p", { class: "score" }, label, element("b", { class: "final" }, `${total}`), rosette),
    element(
      "p",
      {},
      plain
        ? tr("Target {target}", { target })
        : tr("Target {target} · Best {best}", { target, best }),
    ),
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
    part(told.start_figure, tr("best play’s average"), told.start),
    part(told.luck_figure, tr("from the dice"), told.luck),
    part(told.choices_figure, tr("from your choices"), told.choices),
  );
  const link = told.lesson_address && element("a", { href: told.lesson_address }, tr("Learn it"));
  return [shares, element("p", { class: "lesson" }, told.lesson, " ", link)];
}

/**
 * @param {GameView} view
 * @param {EndingView | null} told
 */
function linesOf({ name, won, total, target, boxes }, told) {
  const result = { rules: name, total, target };
  const squares = boxes.map(({ points }) => (points ? "🟦" : "⬜")).join("");
  const lines = [
    won
      ? tr("🎲 {rules}: I won with {total}, target {target}", result)
      : tr("🎲 {rules}: I scored {total}, target {target}", result),
    tr("Boxes that scored: {squares}", { squares }),
    told &&
      tr("Best play averages {average}. The dice {luck}, my choices {choices}.", {
        average: told.start_figure,
        luck: told.luck_figure,
        choices: told.choices_figure,
      }),
    location.origin + location.pathname,
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {string} record */
function challenge(record) {
  return usePart(import("../challenge/sending.js"), (part) => part.challengeFriend(record));
}

/** @param {string} record */
function review(record) {
  return usePart(import("../../review/review-view.js"), (part) => part.openReview(record));
}

/**
 * @template Part
 * @param {Promise<Part>} loading
 * @param {(part: Part) => unknown} use
 */
async function usePart(loading, use) {
  try {
    await use(await loading.catch(() => Promise.reject(whyMissing())));
  } catch (error) {
    say(tr("That did not work: {cause}.", { cause: causeOf(error) }));
  }
}
