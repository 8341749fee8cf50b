/** Whose turn it is, everyone's total, and all the sheets: beside the board, or one tap away. */

import { shortName } from "./score-card.js";
import { paintCard } from "./all-sheets.js";
import { tr, trc } from "../language/messages.js";
import { onPress } from "../ui/controls.js";
import { element, find, findAll, setAttribute, setText } from "../ui/dom.js";
import { openOverlay } from "../ui/overlay.js";

/** @typedef {import("../views.js").PlayerView} PlayerView */
/** @typedef {[string, number | null, string]} NamedLine */

const SIGN_LETTERS = 3; // as wide as the sign of a computer

/**
 * The line's type shrinks to fit. Then the name is cut short, and not the other words.
 * @param {HTMLElement} line
 * @param {NamedLine} parts
 * @param {PlayerView[]} players
 */
function paintNamed(line, [before, seat, after], players) {
  const player = seat === null ? null : players[seat];
  const text = before + (player?.label ?? "") + after;
  if (line.textContent === text) return;
  const [start, end] = [before, after].map((words) => words && element("span", {}, words));
  line.replaceChildren(start, player ? shortName(player) : "", end);
  if (line.matches("h2")) line.ariaLabel = text; // or its parts are read as words
  line.style.setProperty("--letters", String(text.length + (player?.computer ? SIGN_LETTERS : 0)));
}

/**
 * @param {() => import("../views.js").RowView[]} rows Of the game on screen.
 * @param {(data: DOMStringMap) => void} [correct] With it, totals and written scores can be tapped.
 */
export function createTurn(rows, correct) {
  const correctable = Boolean(correct);
  const [banner, strip] = [find("#turn"), find("#totals")];
  const cards = new Set([find("#card")]);
  /** @type {import("../views.js").CardView & {seat: number}} */
  let now = { rows: [], players: [], seat: -1 };
  let painted = "";
  /** @param {Element} host */
  const paintSheets = (host) => paintCard(host, now, now.seat, correctable);

  findAll("#open-card")[0]?.addEventListener("click", async () => {
    const { dialog, content, closed } = openOverlay(tr("All sheets"));
    dialog.classList.toggle("wide", now.players.length > 6);
    paintSheets(content);
    if (correct) onPress(content, correct);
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
      const [main, many] = [find("#seated"), players.length > 6];
      main.dataset.seats = String(players.length);
      main.classList.toggle("many", many);
      strip.style.setProperty("--across", String(Math.ceil(players.length / (many ? 2 : 1))));
    }
    players.forEach((player, at) => {
      const chip = /** @type {HTMLElement} */ (strip.children[at].firstChild);
      find("bdi", chip).replaceWith(shortName(player));
      setText(find("b", chip), player.gone ? trc("has left the game", "left") : player.total);
      chip.classList.toggle("gone", player.gone);
      setAttribute(chip, "aria-current", at === seat);
    });
    cards.forEach(paintSheets);
  }

  /**
   * @param {{players: PlayerView[], seat: number, lines: [NamedLine, NamedLine]}} view
   * @param {{round: number, rounds: number}} table
   */
  return function paint({ players, seat, lines }, { round, rounds }) {
    paintNamed(find("#whose"), lines[0], players);
    paintNamed(find("#last"), lines[1], players);
    if (now.seat >= 0 && now.seat !== seat) {
      banner.dataset.passed = banner.dataset.passed === "a" ? "b" : "a";
    }
    now = { rows: rows(), players, seat };
    setText(find("#round"), tr("Round {round} of {rounds}", { round, rounds }));
    if (painted !== (painted = JSON.stringify(now))) paintTotals();
  };
}
