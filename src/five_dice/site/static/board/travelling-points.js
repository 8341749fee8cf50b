/** Points that were just written travel from their box to the total. */

import { STILL } from "./dice-row.js";
import { sound } from "./sound.js";
import { element } from "../ui/dom.js";

const MILLISECONDS = 480;

/**
 * Call it before the move is painted, while the box shows its offer and nothing awaits layout.
 * @param {Element} box
 * @param {Element} total
 */
export function sendPoints(box, total) {
  const figure = box.querySelector(".points") ?? box;
  const points = Number(figure.textContent);
  sound(points ? "box" : "zero");
  if (!points || STILL.matches) return;
  const [from, to] = [figure, total].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return `translate(${x + width / 2}px, ${y + height / 2}px)`;
  });
  const chip = element("b", { class: "travelling", "aria-hidden": true }, `+${points}`);
  const steps = [
    { transform: `${from} scale(0.8)`, opacity: 1, easing: "ease-out" },
    { transform: `${from} scale(1.25)`, opacity: 1, offset: 0.22, easing: "ease-in-out" },
    { transform: `${to} scale(0.9)`, opacity: 1, offset: 0.9 },
    { transform: `${to} scale(0.6)`, opacity: 0 },
  ];
  document.body.appendChild(chip).animate(steps, MILLISECONDS).onfinish = () => {
    chip.remove();
    total.animate({ transform: ["scale(1.25)", "none"] }, { duration: 220, easing: "ease-out" });
  };
}
