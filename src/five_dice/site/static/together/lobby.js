/** The line-up of the next match. */

import { printBlank } from "./all-sheets.js";
import { ruleSelect } from "./rule-select.js";
import { tabStore } from "../device/storage.js";
import { tr } from "../language/messages.js";
import { button, element, enable, find, setText } from "../ui/dom.js";

/** @typedef {import("../views.js").LobbyView} LobbyView */
/** @typedef {import("../views.js").SeatView} SeatView */

/**
 * @param {HTMLElement} host
 * @param {LobbyView} lobby
 * @param {import("../device/site-facts.js").RuleChoice} inForce
 * @param {(lineUp: import("./screen.js").LineUp) => Promise<string | null>} begin
 */
export function showLobby(host, lobby, inForce, begin) {
  const realDice = !lobby.computers.length;
  const draftKey = realDice ? "line-up:pad" : "line-up:match";
  const draft = readDraft(draftKey);
  const seats = (draft?.seats ?? lobby.seats).map(({ name, computer }) => ({ name, computer }));
  const rules = ruleSelect(inForce);
  const list = element("ol", { class: "line-up", "aria-label": tr("Players, in order") });
  const adders = [button(realDice ? tr("Add a player") : tr("Add a person"), () => add(null))];
  if (!realDice) adders.push(button(tr("Add a computer"), () => add(lobby.computers[1][0])));
  const everyThrow = element("input", { type: "checkbox" });
  const trouble = element("p", { class: "trouble", role: "alert" });
  everyThrow.checked = draft?.every_throw === true;
  const lineUp = () => ({ seats, every_throw: everyThrow.checked });
  const keepDraft = () => tabStore.write(draftKey, JSON.stringify({ version: 1, ...lineUp() }));

  /** @param {string | null} computer */
  function add(computer) {
    // Whoever came to face the computer has no use for the nameless second player.
    if (computer && seats.length === 2 && !seats[1].name && !seats[1].computer) seats.pop();
    if (seats.length < lobby.most_seats) seats.push({ name: "", computer });
    draw(seats.length - 1, "input, select");
  }

  /**
   * @param {number} [at] The seat that gets the focus,
   * @param {string} [part] and where in it.
   */
  function draw(at, part = "") {
    list.replaceChildren(...seats.map((_, place) => seatRow(seats, place, lobby, draw)));
    for (const adder of adders) enable(adder, seats.length < lobby.most_seats);
    if (at === undefined) return;
    find(part, list.children[at]).focus();
    keepDraft();
  }

  const about = realDice
    ? tr("Keep score for real dice. The pad does the sums.")
    : tr("Pass the phone, face the computer, or challenge a friend far away.");
  const form = element(
    "form",
    { class: "lobby" },
    element("p", {}, about),
    rules.node,
    list,
    element("div", { class: "actions" }, ...adders),
    realDice
      ? element("label", { class: "check" }, everyThrow, tr("Tap in every roll, for a review"))
      : "",
    trouble,
    element("button", { type: "submit", class: "primary" }, tr("Start")),
    realDice
      ? button(tr("Print blank sheets"), () => printBlank(rules.chosen().spec, seats.length))
      : element("a", { class: "button", href: "challenge.html" }, tr("Challenges and links")),
  );
  for (const edit of ["input", "change"]) form.addEventListener(edit, keepDraft);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const cause = await begin({ ...lineUp(), rules: rules.chosen() });
    if (cause === "") tabStore.remove(draftKey);
    setText(trouble, cause ? tr("That did not work: {cause}.", { cause }) : "");
  });
  draw();
  host.append(form);
}

/**
 * A line-up that was edited but not started, so that a visit to another page loses nothing.
 * @param {string} key
 * @returns {import("./screen.js").LineUp | null}
 */
function readDraft(key) {
  try {
    const draft = JSON.parse(tabStore.read(key) ?? "");
    /** @param {SeatView} seat */
    const whole = ({ name, computer }) => typeof name === "string" && computer !== undefined;
    return (draft.version ?? 1) === 1 && draft.seats.length && draft.seats.every(whole)
      ? draft
      : null;
  } catch {
    return null;
  }
}

/**
 * @param {SeatView[]} seats
 * @param {number} at
 * @param {LobbyView} lobby
 * @param {(at: number, part: string) => void} draw
 */
function seatRow(seats, at, lobby, draw) {
  const seat = seats[at];
  const number = at + 1;
  const up = button("↑", () => {
    seats.splice(at - 1, 0, ...seats.splice(at, 1));
    draw(at - 1, ".up");
  });
  up.className = "up";
  up.setAttribute("aria-label", tr("Move player {number} up", { number }));
  enable(up, at > 0);
  const remove = button("×", () => {
    seats.splice(at, 1);
    draw(Math.min(at, seats.length - 1), ".remove");
  });
  remove.className = "remove";
  remove.setAttribute("aria-label", tr("Remove player {number}", { number }));
  enable(remove, seats.length > 1);
  const fields = seat.computer
    ? computerChoice(seat, number, lobby)
    : [nameField(seat, number, lobby)];
  return element("li", {}, fields[0], up, remove, ...fields.slice(1));
}

/**
 * @param {SeatView} seat
 * @param {number} number
 * @param {LobbyView} lobby
 */
function nameField(seat, number, lobby) {
  // A name that nobody typed stays English in the seat, until it is edited.
  const given = /^Player (\d+)$/.exec(seat.name);
  const field = element("input", {
    type: "text",
    value: given ? tr("Player {number}", { number: given[1] }) : seat.name,
    placeholder: tr("Player {number}", { number }),
    "aria-label": tr("Player {number}'s name", { number }),
    maxlength: lobby.longest_name,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: false,
    dir: "auto",
  });
  field.addEventListener("input", () => (seat.name = field.value));
  return field;
}

/**
 * @param {SeatView} seat
 * @param {number} number
 * @param {LobbyView} lobby
 */
function computerChoice(seat, number, { computers }) {
  const options = computers.map(([id, name]) =>
    element("option", { value: id }, tr("Computer: {name}", { name })),
  );
  const choice = element(
    "select",
    { "aria-label": tr("Player {number}, a computer", { number }) },
    ...options,
  );
  const about = element("small");
  const explain = () => {
    seat.computer = choice.value;
    setText(about, computers[choice.selectedIndex][2]);
  };
  choice.value = String(seat.computer);
  choice.addEventListener("change", explain);
  explain();
  return [choice, about];
}
