/** Paints what the stored games add up to, and the list of them. */

import { lossChart } from "../../review/charts.js";
import { button, element } from "../../ui/dom.js";
import { timeOf } from "../../device/finished-games.js";

/** @import { PastGame, Summary } from "../../views.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
function table(headings, rows) {
  /**
   * @param {(string | number)[]} cells
   * @param {boolean} top
   */
  const line = (cells, top) =>
    element(
      "tr",
      {},
      ...cells.map((cell, at) =>
        element(top || !at ? "th" : "td", { class: at ? "number" : "" }, String(cell)),
      ),
    );
  const body = element("tbody", {}, ...rows.map((row) => line(row, false)));
  return element("table", {}, element("thead", {}, line(headings, true)), body);
}

/** @param {Summary} summary */
export function summaryParts({ games, levels, kinds, mean_total, mean_lost }) {
  if (!games.length) return [element("p", {}, "No games yet. Finish one, and it will be here.")];
  const figures = [
    ["Games", String(games.length)],
    ["Average total", mean_total?.toFixed(1) ?? "–"],
    ["Points lost a game", mean_lost?.toFixed(1) ?? "–"],
  ].map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value)));
  const wins = levels.map(({ label, played, won }) => [label, played, won]);
  /** @type {Element[]} */
  const parts = [
    element("dl", { class: "figures" }, ...figures),
    table(["Level", "Played", "Won"], wins),
  ];
  const lost = games.flatMap((game) => game.lost ?? []);
  if (lost.length > 1) parts.push(element("h2", {}, "Points lost per game"), lossChart(lost));
  if (kinds.length) {
    const rows = kinds.map(([kind, cost]) => [kind, cost.toFixed(1)]);
    parts.push(
      element("h2", {}, "What costs you most"),
      table(["Decision", "Points a game"], rows),
    );
  }
  return parts;
}

/**
 * @param {PastGame} game
 * @param {(record: string) => void} review
 */
export function gameRow(game, review) {
  const when = WHEN.format(timeOf(game.key));
  const label = { "aria-label": `Review the game of ${when}, total ${game.total}` };
  return element(
    "li",
    {},
    element("strong", {}, String(game.total)),
    element(
      "span",
      {},
      `${game.outcome} `,
      game.imported ? element("span", { class: "badge" }, "Imported") : "",
      element("small", {}, when, element("span", { class: "lost" })),
    ),
    button("Review", () => review(game.record), label),
  );
}
