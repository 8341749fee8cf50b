/** The list of games. Rows are reused, so that the focus stays put while games are reviewed. */

import { dateText, numberText, tr, trc } from "../../language/messages.js";
import { button, element, find, setText } from "../../ui/dom.js";

/** @import { ListedGame } from "../../views.js" */
/** @typedef {Record<"review" | "remove", (game: ListedGame) => void>} GameActions */

/** @type {Map<string, HTMLElement>} */
const rows = new Map();

/** @param {number} time */
export function whenText(time) {
  return dateText(time, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * @param {ListedGame[]} games Newest first.
 * @param {GameActions} actions
 */
export function paintGames(games, actions) {
  const list = find(".games");
  const ordered = games.map((game) => {
    const look = [game.key, game.total, game.outcome, game.imported].join();
    const row = rows.get(look) ?? gameRow(game, actions);
    rows.set(look, row);
    const lost =
      game.lost === null ? "" : tr("Choices cost {points}", { points: numberText(game.lost, 1) });
    setText(find(".lost", row), lost);
    return row;
  });
  if (ordered.length !== list.children.length || ordered.some((r, at) => r !== list.children[at])) {
    list.replaceChildren(...ordered);
  }
  find("#games").hidden = !ordered.length;
}

/**
 * @param {ListedGame} game
 * @param {GameActions} actions
 */
function gameRow(game, { review, remove }) {
  const when = whenText(game.time);
  const named = { date: when, total: game.total };
  return element(
    "li",
    {},
    element("strong", {}, String(game.total)),
    element(
      "span",
      {},
      `${game.outcome} `,
      game.imported ? element("span", { class: "badge" }, trc("badge on a game", "Imported")) : "",
      element("small", { class: "lost" }),
      element("small", {}, when),
    ),
    button(trc("verb", "Review"), () => review(game), {
      "aria-label": tr("Review the game of {date}, total {total}", named),
    }),
    button("×", () => remove(game), {
      class: "delete",
      "aria-label": tr("Delete the game of {date}, total {total}", named),
      title: tr("Delete"),
    }),
  );
}
