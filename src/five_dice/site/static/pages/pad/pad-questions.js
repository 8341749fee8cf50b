/** The pad's two small dialogs: the points of a box, and the aim of the advice. */

import { send } from "../../together/table.js";
import { button, element, setText } from "../../ui/dom.js";
import { openOverlay } from "../../ui/overlay.js";

/** @param {import("../../views.js").PointsView} asking */
export function askPoints({ seat, box, title, choices, jokers, can_erase }) {
  const { dialog, content, close } = openOverlay(title, { small: true });
  /** @param {object} action Closing comes first, so that the page can speak and take the focus. */
  const answer = (action) => {
    close();
    send({ ...action, seat, box });
  };
  const buttons = choices.map(({ points, joker, text, written }) =>
    button(text, () => answer({ do: "write", points, joker }), { "aria-current": written }),
  );
  for (const joker of [false, true]) {
    const some = buttons.filter((_, at) => choices[at].joker === joker);
    const label = joker ? jokers : "Points";
    if (some.length && joker) content.append(element("h3", {}, label));
    const attributes = { class: joker ? "offers jokers" : "offers", role: "group" };
    if (some.length)
      content.append(element("div", { ...attributes, "aria-label": label }, ...some));
  }
  if (can_erase) {
    content.append(button("Empty this box", () => answer({ do: "erase" }), { class: "danger" }));
  }
  chooseByKeys(dialog, buttons);
}

/**
 * Typing a number, or the arrows, go to a choice. Only Enter writes it.
 * @param {HTMLElement} dialog
 * @param {HTMLElement[]} choices
 */
function chooseByKeys(dialog, choices) {
  let typed = "";
  dialog.addEventListener("keydown", (event) => {
    const { key } = event;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (step) {
      const at = choices.indexOf(/** @type {HTMLElement} */ (document.activeElement));
      choices.at((Math.max(at, step > 0 ? -1 : 0) + step) % choices.length)?.focus();
      event.preventDefault();
    }
    if (!/^\d$/.test(key)) return;
    typed = choices.some((choice) => choice.textContent.startsWith(typed + key))
      ? typed + key
      : key;
    choices.find((choice) => choice.textContent.startsWith(typed))?.focus();
  });
}

/** @param {import("../../views.js").PadView} view */
export function askTarget({ levels, target }) {
  const { content, close } = openOverlay("Advise for", { small: true });
  const trouble = element("p", { class: "trouble", role: "alert" });
  /** @param {number | string | null} wanted */
  const choose = (wanted) => {
    const { error } = send({ do: "target", target: wanted });
    if (error) setText(trouble, "Give the target as a whole number, like 280.");
    else close();
  };
  /** @type {[string, number | null][]} */
  const aims = levels.map(([label, total]) => [`${label} ${total}`, total]);
  aims.unshift(["The most points on average", null]);
  const buttons = aims.map(([label, total]) =>
    button(label, () => choose(total), { "aria-current": total === target }),
  );
  const field = element("input", { type: "text", inputmode: "numeric", value: target ?? "" });
  const form = element(
    "form",
    { class: "other-aim" },
    element("label", {}, "Another target", field),
    element("button", { type: "submit" }, "Set"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(field.value);
  });
  const about = "For a target, the best move is the one with the best chance of reaching it.";
  content.append(
    element("div", { class: "aims" }, ...buttons),
    form,
    trouble,
    element("p", { class: "quiet" }, about),
  );
}
