/** All players' sheets: on screen, and on paper. */

import { scoreCard } from "./score-card.js";
import { dateText, tr, trc } from "../language/messages.js";
import { request } from "../python/requests.js";
import { causeOf, element, find, findAll } from "../ui/dom.js";
import { say } from "../ui/notices.js";

/** @typedef {import("../views.js").CardView} CardView */

/** So many columns on paper have room for a name. */
const WIDE_COLUMNS = 6;

/**
 * It keeps its focus and its place, and brings the current player into view when that changes.
 * @param {Element} host
 * @param {CardView} card
 * @param {number | null} seat
 * @param {boolean} correctable
 */
export function paintCard(host, card, seat, correctable) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const cell = host.contains(focused) && focused.dataset;
  const [before] = findAll(".card-frame", host);
  const frame = scoreCard(card, seat, { correctable });
  frame.dataset.current = String(seat);
  // Measuring waits for the next frame, so that it never delays a tap.
  const stays = before?.dataset.current === frame.dataset.current;
  const scrolled = stays ? before.scrollLeft : null;
  host.replaceChildren(frame);
  requestAnimationFrame(() => {
    const [column] = findAll("th.current", frame);
    const end = column ? column.offsetLeft + 1.5 * column.offsetWidth - frame.clientWidth : 0;
    frame.scrollLeft = scrolled ?? end;
  });
  if (cell) findAll(`[data-seat="${cell.seat}"][data-box="${cell.box}"]`, host)[0]?.focus();
}

/**
 * @param {any} rules
 * @param {number} seats At least so many columns.
 */
export function printBlank(rules, seats) {
  const length = Math.max(seats, WIDE_COLUMNS);
  return printSheets(rules, { players: Array(length).fill({ label: "", column: [], place: 1 }) });
}

/**
 * The browser's dialog has the paper and the copies.
 * @param {any} rules
 * @param {{players: CardView["players"], result?: import("../views.js").ResultView}} game
 */
export async function printSheets(rules, { players, result }) {
  try {
    const { rows, pays } = await request("together.paper", { rules });
    const names = players.map(({ label, place }) => {
      const note = place ? "" : element("small", {}, tr("Not ranked"));
      return element("th", { scope: "col" }, element("div", {}, label, note));
    });
    const lines = rows.map(({ label, box }, at) =>
      element(
        "tr",
        { class: box ? "" : "sum-row" },
        element("th", { scope: "row" }, label, element("small", {}, pays[at])),
        ...players.map(({ column }) => element("td", {}, String(column[at] ?? ""))),
      ),
    );
    const date = result ? dateText(result.played) : "";
    const head = element("tr", {}, element("th", { scope: "col" }, tr("Player")), ...names);
    const paper = element(
      "div",
      { id: "paper", class: result && players.length > WIDE_COLUMNS ? "many" : "" },
      element(
        "header",
        {},
        element("h1", {}, trc("rules", rules.name)),
        element("p", {}, tr("Date: {date}", { date })),
      ),
      result ? element("h2", {}, result.result) : "",
      element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines)),
    );
    paper.style.setProperty("--lines", String(lines.length + 1));
    findAll("#paper")[0]?.remove();
    find("body").append(paper);
    print();
    // A phone's dialog lays the page out again long after `print` has returned.
    for (const next of ["pointerdown", "keydown"])
      addEventListener(next, () => paper.remove(), { once: true });
  } catch (error) {
    say(tr("The sheet could not be printed: {cause}.", { cause: causeOf(error) }));
  }
}
