/** Dice and sheets for the review, which makes its own elements. */

import { paintBoxes } from "./paint-board.js";
import { element } from "../ui/dom.js";

/** @param {number[]} faces */
export function smallDice(faces) {
  return element(
    "span",
    { class: "small-dice", role: "img", "aria-label": `Dice: ${faces.join(", ")}` },
    ...faces.map((face) => element("span", { class: "die", "data-face": face })),
  );
}

/** @param {import("../views.js").SheetView} view */
export function sheetToPlay(view) {
  const sections = [true, false].map((upper) =>
    element(
      "div",
      { class: "section", role: "group", "aria-label": `${upper ? "Upper" : "Lower"} section` },
      ...view.boxes
        .filter((box) => box.upper === upper)
        .map((box) =>
          element(
            "button",
            { type: "button", class: "box", "data-box": box.id },
            element("span", {}, box.label),
            " ",
            element("span", { class: "points" }),
          ),
        ),
    ),
  );
  const sheet = element("div", { class: "sheet" }, ...sections);
  paintBoxes(sheet, view.boxes);
  return sheet;
}

/** @param {import("../views.js").SheetView} view */
export function smallSheet(view) {
  const boxes = view.boxes.map((box) =>
    element(
      "li",
      { class: box.filled ? "filled" : "open" },
      `${box.label} `,
      element("span", {}, box.filled ? String(box.points) : "open"),
    ),
  );
  return element(
    "div",
    { class: "small-sheet" },
    element("ul", { "aria-label": "Sheet" }, ...boxes),
    element("p", {}, `${view.bonus}. Total ${view.total}.`),
  );
}
