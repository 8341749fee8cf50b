/** The sheet to play on, under any rules. Painting reuses its elements, so the focus survives. */

import { tr } from "../language/messages.js";
import { element, enable, setAttribute, setText } from "../ui/dom.js";

/** @typedef {import("../views.js").SheetView} SheetView */

const MOST_ROWS = 9;

/** @param {{correctable?: boolean}} options On a correctable sheet every box can be tapped. */
export function createSheet({ correctable = false } = {}) {
  const grid = element("div", { class: "sheet" });
  const bonusLine = element("p", { class: "bonus-line" });
  const note = element("p", { class: "sheet-note", hidden: "" });
  const meter = element("span");
  const [bonus, extra] = [points(), points()];
  const bonusRow = tallyRow(tr("Bonus"), element("span", { class: "meter" }, meter), bonus);
  const extraRow = tallyRow(tr("Extra bonus"), extra);
  bonusRow.className = "bonus-row";
  bonusRow.setAttribute("aria-hidden", "true"); // the line under the sheet says the same
  /** @type {{node: HTMLElement, figure: HTMLElement, name: string}[]} */
  let boxes = [];
  let shape = "";

  /**
   * Lays out an empty sheet, unless it is the one that is there.
   * @param {SheetView["boxes"]} lines
   * @param {boolean} hasBonus
   * @param {boolean} hasExtra
   */
  function draw(lines, hasBonus, hasExtra) {
    const drawn = lines.map((box) => box.id + box.label + box.upper + box.picture + box.pay);
    const wanted = `${drawn}${hasBonus}${hasExtra}`;
    if (shape === wanted) return;
    shape = wanted;
    boxes = lines.map(({ id, label, picture, pay }) => {
      const figure = points();
      const attributes = { type: "button", class: "box", "data-box": id, "aria-disabled": true };
      const drawing = pictureOf(picture, pay);
      const node = element("button", attributes, element("span", {}, label), drawing, " ", figure);
      const longestWord = Math.max(...label.split(" ").map((word) => word.length));
      node.style.setProperty("--letters", String(longestWord));
      node.classList.toggle("of-face", drawing.matches(".die"));
      return { node, figure, name: "" };
    });
    const rows = [hasBonus && bonusRow, hasExtra && extraRow].filter((row) => row !== false);
    const tally = rows.length ? [element("div", { class: "tally" }, ...rows)] : [];
    const [upper, lower] = [true, false].map((side) =>
      boxes.filter((_, at) => lines[at].upper === side).map(({ node }) => node),
    );
    arrange(grid, [...upper, ...tally], lower);
  }

  /** @param {SheetView} view */
  function paint(view) {
    draw(view.boxes, view.bonus !== "", view.extra_points !== null);
    view.boxes.forEach((box, at) => {
      const shown = boxes[at];
      if (shown.name === box.name) return;
      shown.name = box.name;
      shown.node.setAttribute("aria-label", box.name);
      shown.node.classList.toggle("filled", box.filled);
      enable(shown.node, correctable || (!box.filled && box.points !== null));
      setText(shown.figure, box.points ?? "");
      setAttribute(shown.figure, "data-points", box.points ?? "");
    });
    setText(bonusLine, view.bonus);
    setText(bonus, view.bonus_points ?? "");
    setText(extra, view.extra_points || "");
    setText(note, view.note ?? "");
    note.toggleAttribute("hidden", view.note === null);
    meter.style.scale = `${view.bonus_percent / 100} 1`;
  }

  return { node: element("div", { class: "scores" }, grid, bonusLine, note), paint };
}

/**
 * `core/text/box_pictures.py` explains the marks.
 * @param {string} picture
 * @param {number | null} pay
 */
function pictureOf(picture, pay) {
  const [marks, sum] = picture.split("=");
  const dice = [...marks].map((mark) =>
    element("i", Number(mark) ? { class: "die", "data-face": mark } : { "data-mark": mark }),
  );
  if (dice.length === 1 && pay === null) return dice[0];
  const figures = [sum && `= ${sum}`, pay].filter(Boolean).join(" · ");
  const row = element("span", {}, ...dice, element("small", { "data-figures": figures }));
  return element("span", { class: "picture", "aria-hidden": true }, row);
}

function points() {
  return element("span", { class: "points" });
}

/**
 * @param {string} label
 * @param {Node[]} parts
 */
function tallyRow(label, ...parts) {
  return element("div", {}, element("span", {}, label), ...parts);
}

/**
 * A column for each section; but a lopsided sheet runs on from the first column into the second.
 * @param {HTMLElement} grid
 * @param {HTMLElement[]} upper
 * @param {HTMLElement[]} lower
 */
function arrange(grid, upper, lower) {
  const cells = [...upper, ...lower];
  const [shorter, longer] = [upper.length, lower.length].sort((a, b) => a - b);
  const half = Math.ceil(cells.length / 2);
  const left = shorter > 1 && longer <= Math.max(MOST_ROWS, half) ? upper.length : half;
  if (upper.length && upper.length !== left) lower[0]?.classList.add("divided");
  const rows = Math.max(left, cells.length - left);
  cells.forEach((cell, at) => {
    cell.style.gridArea = at < left ? `${at + 1} / 1` : `${at - left + 1} / 2`;
  });
  grid.classList.toggle("by-section", upper.length === left);
  grid.classList.toggle("long", rows >= MOST_ROWS);
  grid.style.setProperty("--rows", String(rows));
  /** @type {(name: string, nodes: HTMLElement[]) => HTMLElement[]} */
  const section = (name, nodes) =>
    nodes.length ? [element("div", { role: "group", "aria-label": name }, ...nodes)] : [];
  grid.replaceChildren(
    ...section(tr("Upper section"), upper),
    ...section(tr("Lower section"), lower),
  );
}
