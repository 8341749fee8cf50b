/** Tables of figures by name: an evening's, and the wins of all time. */

import { numberText, tr } from "../language/messages.js";
import { element } from "../ui/dom.js";

/**
 * @param {string[]} headings
 * @param {(string | number)[][]} rows Each starts with a name.
 */
export function tallyTable(headings, rows) {
  const head = headings.map((label, at) =>
    element("th", { scope: "col", class: at ? "number" : "" }, label),
  );
  const lines = rows.map(([name, ...figures]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, element("bdi", {}, String(name))),
      ...figures.map((figure) => element("td", { class: "number" }, numberText(Number(figure)))),
    ),
  );
  const parts = [element("thead", {}, element("tr", {}, ...head)), element("tbody", {}, ...lines)];
  return element("table", { class: "wins" }, ...parts);
}

/** @param {import("../views.js").EveningView} evening */
export function eveningTable({ players, unfinished }) {
  const rows = players.map(({ label, games, wins, points }) => [label, games, wins, points]);
  const about = tr("All points count, but only a full sheet can win.");
  const note = unfinished ? element("p", { class: "quiet" }, about) : "";
  return [tallyTable([tr("Name"), tr("Games"), tr("Wins"), tr("Points")], rows), note];
}
