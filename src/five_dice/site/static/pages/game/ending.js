/** The end of a game. Until then nothing of it, or of the review, is in the page. */

import { button, element, find } from "../../ui/dom.js";
import { addCosts } from "../../device/finished-games.js";
import { say } from "../../ui/notices.js";

/** @type {ReturnType<typeof loadReview> | undefined} */
let reviewing;
/** @type {HTMLElement | null} */
let panel = null;

async function loadReview() {
  const [{ startCoach }, review] = await Promise.all([
    import("../../python/coach.js"),
    import("../../review/review-view.js"),
  ]);
  await review.loadStyles();
  return { coach: startCoach(), openReview: review.openReview };
}

/** Fetches the review's code and starts its coach, so that both are ready at the end. */
export async function prepareEnding() {
  const loaded = await (reviewing ??= loadReview());
  await loaded.coach.started;
  return loaded;
}

/**
 * @param {import("../../views.js").GameView} view
 * @param {string | null} key Where the game is stored, if it has just ended.
 */
export function paintEnding(view, key) {
  const tray = find("#tray");
  find("#throw").hidden = view.over;
  if (view.record === null) {
    if (panel?.contains(document.activeElement)) find("#roll").focus();
    panel?.remove();
    panel = null;
  } else if (!panel) {
    panel = tray.appendChild(endPanel(view, view.record));
    find("h2", panel).focus();
    // If this fails, the progress page does it later.
    if (key) {
      prepareEnding()
        .then(({ coach }) => addCosts(coach, key))
        .catch(() => {});
    }
  }
}

/**
 * @param {import("../../views.js").GameView} view
 * @param {string} record
 */
function endPanel(view, record) {
  async function review() {
    try {
      const { coach, openReview } = await (reviewing ??= loadReview());
      await openReview(coach, record);
    } catch {
      say("The review could not load. Reload the page: the game will still be here.");
    }
  }

  const figures = element(
    "p",
    {},
    element("span", { class: "unseen" }, `Total ${view.total}. `),
    `Target ${view.target}`,
  );
  if (view.new_best) figures.append(" ", element("strong", { class: "badge" }, "New best"));
  return element(
    "section",
    { class: `ending ${view.won ? "won" : "lost"}`, "aria-label": "Game over" },
    element(
      "div",
      { class: "verdict" },
      element("h2", { tabindex: -1 }, view.won ? "You won!" : "You lost"),
      figures,
      element("p", { class: "final", "aria-hidden": true }, String(view.total)),
    ),
    element(
      "div",
      { class: "actions" },
      button("Review", review, { class: "primary" }),
      element("button", { type: "button", "data-act": "new" }, "Play again"),
    ),
    element(
      "nav",
      { "aria-label": "Pages" },
      element("a", { href: "progress.html" }, "Progress"),
      element("a", { href: "guide.html" }, "Guide"),
      element("a", { href: "advisor.html" }, "Advisor"),
    ),
  );
}
