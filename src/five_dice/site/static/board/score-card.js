/** Sheets to read: a small one beside a decision, and those of all players side by side. */

import { element } from "../ui/dom.js";

/** @typedef {import("../views.js").SheetView} SheetView */

/** @param {SheetView} view */
export function smallSheet(view) {
  const boxes = view.boxes.map((box) =>
    element(
      "li",
      { class: box.filled ? "filled" : "open" },
      `${box.label} `,
      element("span", {}, box.filled ? String(box.points) : "open"),
    ),
  );
  const extra = view.extra_points ? `Extra bonuses ${view.extra_points}` : "";
  const sums = [view.bonus, extra, `Total ${view.total}`].filter(Boolean);
  return element(
    "div",
    { class: "small-sheet" },
    element("ul", { "aria-label": "Sheet" }, ...boxes),
    element("p", {}, `${sums.join(". ")}.`),
  );
}

/** So many letters of names fit side by side on the narrowest phone. */
const LETTERS_ACROSS = 26;

/**
 * A name that is cut to fit, but keeps the letters that tell it from the others.
 * @param {import("../views.js").PlayerView} player
 */
export function shortName({ name, name_parts }) {
  const parts = name_parts.filter(Boolean).map((part) => element("span", {}, part));
  const node = element("bdi", { class: "short-name", title: name }, ...parts);
  node.style.setProperty("--letters", String(name.length));
  return node;
}

/**
 * The sheets of all players, side by side. A page that shows it imports `score-card.css`.
 * @param {import("../views.js").PlayerView[]} players
 * @param {number | null} current The seat whose turn it is.
 * @param {{correctable?: boolean}} options Makes a button of each filled box.
 */
export function scoreCard(players, current, { correctable = false } = {}) {
  /** @type {(seat: number) => Record<string, string>} */
  const marked = (seat) => ({ class: seat === current ? "current" : "" });
  /** @type {(label: string, cell: (sheet: SheetView, seat: number) => Node | string) => Element} */
  const row = (label, cell) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      ...players.map(({ sheet }, seat) => element("td", marked(seat), cell(sheet, seat))),
    );
  /** @type {(label: string, points: (sheet: SheetView) => number | null) => Element} */
  const sum = (label, points) => {
    const node = row(label, (sheet) => String(points(sheet) ?? ""));
    node.className = "sum-row";
    return node;
  };
  /** @type {(box: import("../views.js").BoxView, seat: number) => Node | string} */
  const score = ({ id, label, filled, points }, seat) => {
    if (!filled) return "";
    const name = `${players[seat].name}, ${label}: ${points}`;
    const attributes = { type: "button", "data-seat": seat, "data-box": id, "aria-label": name };
    return correctable ? element("button", attributes, String(points)) : String(points);
  };

  const first = players[0].sheet;
  const rows = first.boxes.map(({ label }, at) =>
    row(label, ({ boxes }, seat) => score(boxes[at], seat)),
  );
  if (first.bonus) {
    const afterUpper = first.boxes.filter((box) => box.upper).length;
    rows.splice(
      afterUpper,
      0,
      sum("Bonus", (sheet) => sheet.bonus_points),
    );
  }
  if (first.extra_points !== null)
    rows.push(sum("Extra bonus", (sheet) => sheet.extra_points || null));
  const names = players.map((player, seat) =>
    element("th", { scope: "col", ...marked(seat) }, shortName(player)),
  );
  const corner = element("th", { scope: "col" }, element("span", { class: "unseen" }, "Box"));
  const longest = Math.max(...players.map(({ name }) => name.length));
  const upright = players.length > 2 && longest * players.length > LETTERS_ACROSS;
  return element(
    "table",
    { class: upright ? "score-card upright" : "score-card", "aria-label": "All sheets" },
    element("thead", {}, element("tr", {}, corner, ...names)),
    element("tbody", {}, ...rows),
    element(
      "tfoot",
      {},
      sum("Total", (sheet) => sheet.total),
    ),
  );
}
