/** Whose turn it is, everyone's total, and the whole card: beside the board, or one tap away. */

import { scoreCard } from "../board/score-card.js";
import { element, find, setAttribute, setText } from "../ui/dom.js";
import { openOverlay } from "../ui/overlay.js";

/** @typedef {import("../views.js").PlayerView} PlayerView */

/**
 * @param {Element} host
 * @param {PlayerView[]} players
 * @param {number | null} seat
 * @param {boolean} correctable
 */
export function paintCard(host, players, seat, correctable) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const cell = host.contains(focused) && focused.dataset;
  host.replaceChildren(scoreCard(players, seat, { correctable }));
  if (!cell) return;
  const same = host.querySelector(`[data-seat="${cell.seat}"][data-box="${cell.box}"]`);
  if (same instanceof HTMLElement) same.focus();
}

/**
 * A long name at the start is cut short, and never the words after it.
 * @param {Element} line
 * @param {string} text
 * @param {PlayerView[]} players
 */
function paintNamed(line, text, players) {
  if (line.textContent === text) return;
  const end = Math.max(...players.map(({ name }) => (text.startsWith(name) ? name.length : 0)));
  const [name, rest] = [text.slice(0, end), text.slice(end)];
  line.replaceChildren(element("bdi", {}, name), element("span", {}, rest));
}

/** @param {boolean} correctable Then a player's total and each written score can be tapped. */
export function createTurn(correctable) {
  const banner = find("#turn");
  const strip = element("ol", { class: "totals", id: "totals", "aria-label": "Totals" });
  strip.dataset.board = "";
  strip.hidden = true;
  banner.after(strip);
  const cards = new Set([find("#card")]);
  /** @type {{players: PlayerView[], seat: number}} */
  let now = { players: [], seat: -1 };
  let painted = "";

  find("#open-card").addEventListener("click", async () => {
    const { content, closed } = openOverlay("Score card");
    paintCard(content, now.players, now.seat, correctable);
    cards.add(content);
    await closed;
    cards.delete(content);
  });

  /** @param {number} seat */
  function total(seat) {
    const parts = [element("bdi"), " ", element("b")];
    const chip = correctable
      ? element("button", { type: "button", "data-seat": seat }, ...parts)
      : element("div", {}, ...parts);
    return element("li", {}, chip);
  }

  function paintTotals() {
    const { players, seat } = now;
    if (strip.children.length !== players.length) {
      strip.replaceChildren(...players.map((_, at) => total(at)));
      find("#table").dataset.seats = String(players.length);
    }
    players.forEach(({ name, total }, at) => {
      const chip = /** @type {HTMLElement} */ (strip.children[at].firstChild);
      setText(find("bdi", chip), name);
      setText(find("b", chip), total);
      setAttribute(chip, "aria-current", at === seat);
    });
    for (const card of cards) paintCard(card, players, seat, correctable);
  }

  /**
   * @param {{players: PlayerView[], seat: number, heading: string}} view
   * @param {string} last The line under the heading.
   */
  return function paint({ players, seat, heading }, last) {
    const { sheet } = players[seat];
    paintNamed(find("#whose"), heading, players);
    paintNamed(find("#last"), last, players);
    if (now.seat >= 0 && now.seat !== seat) {
      banner.dataset.passed = banner.dataset.passed === "a" ? "b" : "a";
    }
    now = { players, seat };
    setText(find("#round"), `Round ${sheet.round} of ${sheet.rounds}`);
    const scores = players.map((p) => [p.name, p.total, p.sheet.boxes.map((box) => box.name)]);
    if (painted !== (painted = `${seat} ${scores}`)) paintTotals();
  };
}
