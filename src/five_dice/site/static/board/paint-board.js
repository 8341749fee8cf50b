/** Paints dice and boxes, reusing their elements so that focus and animation survive. */

import { enable, find, findAll, setText } from "../ui/dom.js";

const THROW = [
  { transform: "translateY(-22%) rotate(-50deg) scale(0.75)" },
  { transform: "rotate(8deg) scale(1.03)", offset: 0.7 },
  { transform: "none" },
];

/** @param {HTMLElement} die */
export function animateThrow(die) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    die.animate(THROW, { duration: 220, easing: "ease-out" });
  }
}

/**
 * @param {HTMLElement} sheet
 * @param {import("../views.js").BoxView[]} boxes
 */
export function paintBoxes(sheet, boxes) {
  findAll(".box", sheet).forEach((node, at) => {
    const box = boxes[at];
    node.setAttribute("aria-label", box.name);
    node.classList.toggle("filled", box.filled);
    enable(node, !box.filled && box.points !== null);
    setText(find(".points", node), box.points ?? "");
  });
}
