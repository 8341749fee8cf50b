/** Whose turn it is, everyone's total, and the whole card: beside the board, or one tap away. */

import { scoreCard, shortName } from "../board/score-card.js";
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
 * The line's type shrinks to fit. Then a name at its start is cut short, and not the other words.
 * @param {HTMLElement} line
 * @param {string} text
 * @param {PlayerView[]} players
 */
function paintNamed(line, text, players) {
  if (line.textContent === text) return;
  const [named] = players
    .filter(({ name }) => text.startsWith(name))
    .sort((a, b) => b.name.length - a.name.length);
  const rest = element("span", {}, text.slice(named?.name.length));
  line.replaceChildren(named ? shortName(named) : "", rest);
  line.style.setProperty("--letters", String(text.length));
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
    const { content, closed } = openOverlay("All sheets");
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
      find("#seated").dataset.seats = String(players.length);
    }
    players.forEach((player, at) => {
      const chip = /** @type {HTMLElement} */ (strip.children[at].firstChild);
      find("bdi", chip).replaceWith(shortName(player));
      setText(find("b", chip), player.total);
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
