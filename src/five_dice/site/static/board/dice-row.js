/** The row of five dice, and Roll. Painting reuses their elements, so a throw can be animated. */

import { element, enable, setAttribute, setText } from "../ui/dom.js";

const PLACES = [0, 1, 2, 3, 4];
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} die
 * @param {number} place
 */
function tumbleOf(die, place) {
  const from = `translateY(-22%) rotate(${place % 2 ? 55 : -55}deg) scale(0.75)`;
  return die.animate(
    { transform: [from, "none"] },
    { duration: 160 + 10 * place, easing: "ease-out" },
  );
}

/** @param {{keys?: boolean}} options With keys, 1 to 5 tap the dice. */
export function createDice({ keys = true } = {}) {
  const dice = PLACES.map((place) => {
    const die = element("button", { type: "button", class: "die", "data-die": place });
    die.dataset.quick = "";
    if (keys) die.setAttribute("aria-keyshortcuts", String(place + 1));
    return die;
  });
  /** @type {Animation[]} */
  const tumbles = [];
  return {
    node: element("div", { class: "dice", role: "group", "aria-label": "Dice" }, ...dice),

    /**
     * @param {import("../views.js").DieView[]} views
     * @param {boolean} canTap
     * @param {number[]} thrown The places to animate.
     */
    paint(views, canTap, thrown = []) {
      views.forEach(({ face, held, name }, place) => {
        setAttribute(dice[place], "data-face", face);
        setAttribute(dice[place], "aria-label", name);
        setAttribute(dice[place], "aria-pressed", held);
        enable(dice[place], canTap && face > 0);
      });
      if (STILL.matches) return;
      for (const place of thrown) {
        const tumble = (tumbles[place] ??= tumbleOf(dice[place], place));
        tumble.currentTime = 0;
        tumble.play();
      }
    },
  };
}

/** The dice, and Roll with the reason why it is off. */
export function createThrow() {
  const dice = createDice();
  const roll = element("button", {
    type: "button",
    class: "primary roll",
    "data-act": "roll",
    "aria-keyshortcuts": "R",
  });
  const whyOff = element("p", { class: "why-off" });
  return {
    node: element("div", { class: "throw" }, dice.node, roll, whyOff),
    roll,

    /**
     * @param {import("../views.js").ThrowView} view
     * @param {number[]} thrown
     */
    paint(view, thrown = []) {
      dice.paint(view.dice, view.can_hold, thrown);
      enable(roll, view.can_roll);
      setText(roll, view.roll);
      setText(whyOff, view.why_off);
      roll.classList.toggle("explained", view.why_off !== "");
    },
  };
}

/**
 * @param {number[]} faces
 * @param {boolean[]} held
 */
export function smallDice(faces, held = []) {
  const names = faces.map((face, place) => (held[place] ? `${face} held` : face));
  return element(
    "span",
    { class: "small-dice", role: "img", "aria-label": `Dice: ${names.join(", ")}` },
    ...faces.map((face, place) =>
      element("span", { class: held[place] ? "die held" : "die", "data-face": face }),
    ),
  );
}
