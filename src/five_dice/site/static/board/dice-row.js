/** The row of five dice, and Roll. Painting reuses their elements, so a throw can be animated. */

import { sound } from "./sound.js";
import { deviceStore } from "../device/storage.js";
import { tr, trc } from "../language/messages.js";
import { element, enable, setAttribute, setText } from "../ui/dom.js";

const PLACES = [0, 1, 2, 3, 4];
const HAS_HELD = "has-held";

export const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A die flies in turning, lands, and bounces once. Its face can be read from the first frame.
 * @param {HTMLElement} die
 * @param {number} place
 */
function tumbleOf(die, place) {
  const way = place % 2 ? 1 : -1;
  const flight = `translate(${14 * (2 - place)}%, 42%) rotate(${way * (170 + 25 * place)}deg)`;
  const steps = [
    { transform: `${flight} scale(0.55)`, easing: "ease-out" },
    { transform: `translate(0, -20%) rotate(${way * 28}deg) scale(1.1)`, easing: "ease-in" },
    { transform: `translate(0, 3%) rotate(${way * -9}deg) scale(0.97)`, offset: 0.76 },
    { transform: "translate(0, 0) rotate(0deg) scale(1)" },
  ];
  return die.animate(steps, 320 + 28 * ((place * 3) % 5));
}

/** @param {{keys?: boolean}} options With keys, 1 to 5 tap the dice. */
export function createDice({ keys = true } = {}) {
  const dice = PLACES.map((place) => {
    const die = element("button", { type: "button", class: "die", "data-die": place });
    die.dataset.quick = "";
    die.dataset.caption = trc("under a die: 6 letters at most", "HELD");
    if (keys) die.setAttribute("aria-keyshortcuts", String(place + 1));
    return die;
  });
  /** @type {Animation[]} */
  const tumbles = [];
  return {
    node: element("div", { class: "dice", role: "group", "aria-label": tr("The dice") }, ...dice),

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
      if (thrown.length) sound("roll");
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
  const howTo = element("p", { class: "how-to-hold", hidden: "" }, tr("Tap dice to hold them"));
  const felt = element("div", { class: "felt" }, howTo, dice.node);
  let hasHeld = deviceStore.read(HAS_HELD) !== null;
  dice.node.addEventListener("click", ({ target }) => {
    if (target === dice.node) return;
    sound("hold");
    if (!hasHeld) deviceStore.write(HAS_HELD, JSON.stringify({ version: 1 }));
    hasHeld = true;
  });
  return {
    node: element("div", { class: "throw" }, felt, roll, whyOff),
    roll,

    /**
     * @param {import("../views.js").ThrowView} view
     * @param {number[]} thrown
     */
    paint(view, thrown = []) {
      dice.paint(view.dice, view.can_hold, thrown);
      const anyHeld = view.dice.some((die) => die.held);
      howTo.toggleAttribute("hidden", hasHeld || anyHeld || !view.can_hold);
      enable(roll, view.can_roll);
      setText(roll, view.roll);
      setText(whyOff, view.why_off);
      roll.classList.toggle("explained", view.why_off !== "");
    },
  };
}

/** @param {number[]} faces */
export function smallDice(faces) {
  return element(
    "span",
    {
      class: "small-dice",
      role: "img",
      "aria-label": tr("Dice: {dice}", { dice: faces.join(", ") }),
    },
    ...faces.map((face) => element("span", { class: "die", "data-face": face })),
  );
}
