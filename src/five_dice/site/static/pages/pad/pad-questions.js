/** The pad's two small dialogs: the points of a box, and the aim of the advice. */

import { tr, trc } from "../../language/messages.js";
import { current, send } from "../../together/screen.js";
import { button, element, find, setText } from "../../ui/dom.js";
import { openOverlay } from "../../ui/overlay.js";

/** @param {import("../../views.js").PointsView} asking */
export function askPoints({ seat, box, title, choices, jokers, can_erase }) {
  const { dialog, content, close } = openOverlay(title, { small: true });
  const { step } = current.reply; // another tab may change the sheet meanwhile
  /** @param {object} action Closing comes first, so that the page can speak and take the focus. */
  const answer = (action) => {
    close();
    send({ ...action, seat, box, step });
  };
  const buttons = choices.map(({ points, joker, text, written }) =>
    button(text, () => answer({ do: "write", points, joker }), { "aria-current": written }),
  );
  for (const joker of [false, true]) {
    const some = buttons.filter((_, at) => choices[at].joker === joker && !choices[at].copied);
    const label = joker ? jokers : tr("Points");
    if (some.length && joker) content.append(element("h3", {}, label));
    const attributes = { class: joker ? "offers jokers" : "offers", role: "group" };
    if (some.length)
      content.append(element("div", { ...attributes, "aria-label": label }, ...some));
  }
  const copied = buttons.filter((_, at) => choices[at].copied);
  if (copied.length) {
    const about = tr("Boxes may have been filled in another order. Then this one can also have:");
    const parts = [
      element("p", { class: "quiet" }, about),
      element("div", { class: "offers jokers" }, ...copied),
    ];
    content.append(
      element("details", {}, element("summary", {}, tr("Copying a sheet?")), ...parts),
    );
  }
  if (can_erase) {
    content.append(
      button(tr("Empty this box"), () => answer({ do: "erase" }), { class: "danger" }),
    );
  }
  const trouble = content.appendChild(element("p", { class: "trouble", role: "alert" }));
  const usual = buttons.filter((choice) => !copied.includes(choice));
  const numbers = choices.filter((choice) => !choice.copied).map(({ points }) => String(points));
  chooseByKeys(dialog, usual, numbers, trouble);
}

/**
 * Typing a number, or the arrows, go to a choice. Only Enter writes it.
 * A number that is not offered goes to no choice, so Enter writes nothing.
 * @param {HTMLElement} dialog
 * @param {HTMLElement[]} choices
 * @param {string[]} numbers The points of each.
 * @param {HTMLElement} trouble
 */
function chooseByKeys(dialog, choices, numbers, trouble) {
  let typed = "";
  dialog.addEventListener("keydown", (event) => {
    const { key } = event;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (step) {
      const at = choices.indexOf(/** @type {HTMLElement} */ (document.activeElement));
      choices.at((Math.max(at, step > 0 ? -1 : 0) + step) % choices.length)?.focus();
      event.preventDefault();
    }
    if (key === "Enter" && typed && !numbers.includes(typed)) {
      setText(
        trouble,
        tr("This box cannot take {number}. Nothing was written.", { number: typed }),
      );
      event.preventDefault();
    }
    if (step || key === "Enter" || key === "Tab") typed = "";
    if (!/^\d$/.test(key) && key !== "Backspace") return;
    typed = key === "Backspace" ? typed.slice(0, -1) : String(Number((typed + key).slice(0, 9)));
    (choices[numbers.indexOf(typed)] ?? find("h2", dialog)).focus();
    const possible = numbers.some((number) => number.startsWith(typed));
    setText(trouble, possible ? "" : tr("This box cannot take {number}.", { number: typed }));
  });
}

/** @param {import("../../views.js").PadView} view */
export function askTarget({ levels, target }) {
  const { content, close } = openOverlay(tr("Advise for"), { small: true });
  const trouble = element("p", { class: "trouble", role: "alert" });
  /** @param {number | string | null} wanted */
  const choose = (wanted) => {
    const { error } = send({ do: "target", target: wanted });
    if (error) setText(trouble, tr("Give the target as a whole number, like 280."));
    else close();
  };
  /** @type {[string, number | null][]} */
  const aims = levels.map(([label, total]) => [`${label} ${total}`, total]);
  aims.unshift([tr("The most points on average"), null]);
  const buttons = aims.map(([label, total]) =>
    button(label, () => choose(total), { "aria-current": total === target }),
  );
  const field = element("input", { type: "text", inputmode: "numeric", value: target ?? "" });
  const form = element(
    "form",
    { class: "one-field" },
    element("label", {}, tr("Another target"), field),
    element("button", { type: "submit" }, trc("verb", "Set")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(field.value);
  });
  const about = tr("For a target, the best move is the one with the best chance of reaching it.");
  content.append(
    element("div", { class: "aims" }, ...buttons),
    form,
    trouble,
    element("p", { class: "quiet" }, about),
  );
}
