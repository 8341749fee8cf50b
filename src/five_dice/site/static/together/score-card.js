/** The sheets of all players, side by side. */

import { tr } from "../language/messages.js";
import { element } from "../ui/dom.js";

/**
 * A name that is cut to fit, but keeps the letters that tell it from the others.
 * @param {import("../views.js").PlayerView} player
 */
export function shortName({ label, computer, name_parts }) {
  // A screen reader would say each part as a word, so it is given the whole name instead.
  const parts = name_parts
    .filter(Boolean)
    .map((part) => element("span", { "data-part": part, "aria-hidden": true }));
  const whole = element("span", { class: parts[1] ? "unseen" : "" }, label);
  const node = element(
    "bdi",
    { class: "short-name", title: label },
    computer ? computerSign() : "",
  );
  node.append(...(parts[1] ? parts : []), whole);
  node.style.setProperty("--letters", String(label.length));
  return node;
}

export function computerSign() {
  return element("i", { class: "computer-sign", role: "img", "aria-label": tr("Computer") });
}

/**
 * A page that shows it imports `score-card.css`.
 * @param {{rows: import("../views.js").RowView[], players: import("../views.js").PlayerView[]}} card
 * @param {number | null} current The seat whose turn it is.
 * @param {{correctable?: boolean}} options Makes a button of each filled box.
 */
export function scoreCard({ rows, players }, current, { correctable = false } = {}) {
  /** @type {(seat: number) => Record<string, string>} */
  const marked = (seat) => ({
    class: seat === current ? "current" : players[seat].gone ? "gone" : "",
  });
  const lines = rows.map(({ label, box }, at) => {
    const cells = players.map(({ label: name, column }, seat) => {
      const figure = String(column[at] ?? "");
      if (!(correctable && box && figure)) return element("td", marked(seat), figure);
      const named = { "aria-label": `${name}, ${label}: ${figure}` };
      const attributes = { type: "button", "data-seat": seat, "data-box": box, ...named };
      return element("td", marked(seat), element("button", attributes, figure));
    });
    const heading = element("th", { scope: "row" }, label);
    return element("tr", { class: box ? "" : "sum-row" }, heading, ...cells);
  });
  const names = players.map((player, seat) =>
    element("th", { scope: "col", ...marked(seat) }, shortName(player)),
  );
  const corner = element("th", { scope: "col" }, element("span", { class: "unseen" }, tr("Box")));
  const table = element(
    "table",
    { class: players.length > 3 ? "score-card crowded" : "score-card" },
    element("thead", {}, element("tr", {}, corner, ...names)),
    element("tbody", {}, ...lines.slice(0, -1)),
    element("tfoot", {}, ...lines.slice(-1)),
  );
  table.style.setProperty("--players", String(players.length));
  const frame = { class: "card-frame", role: "group", "aria-label": tr("All sheets"), tabindex: 0 };
  return element("div", frame, table);
}
