/** The list of games. Rows are reused, so that the focus stays put while games are reviewed. */

import { button, element, find, setText } from "../../ui/dom.js";

/** @import { ListedGame } from "../../views.js" */
/** @typedef {Record<"review" | "remove", (game: ListedGame, name: string) => void>} GameActions */

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {Map<string, HTMLElement>} */
const rows = new Map();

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
    const lost = game.lost === null ? "" : `Choices cost ${game.lost.toFixed(1)}`;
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
  const when = WHEN.format(game.time);
  const name = `the game of ${when}, total ${game.total}`;
  return element(
    "li",
    {},
    element("strong", {}, String(game.total)),
    element(
      "span",
      {},
      `${game.outcome} `,
      game.imported ? element("span", { class: "badge" }, "Imported") : "",
      element("small", { class: "lost" }),
      element("small", {}, when),
    ),
    button("Review", () => review(game, name), { "aria-label": `Review ${name}` }),
    button("×", () => remove(game, name), {
      class: "delete",
      "aria-label": `Delete ${name}`,
      title: "Delete",
    }),
  );
}
