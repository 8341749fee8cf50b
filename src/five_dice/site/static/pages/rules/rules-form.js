/** The fields of a set of house rules. */

import { button, element, findAll } from "../../ui/dom.js";
import { boxEditing, editBox } from "./box-form.js";
import { FACTS, choiceField, group, named, numberField, row, textField } from "./form-fields.js";

/** @typedef {import("../../views.js").Draft} Draft */

const ORDERS = [
  ["free", "In any order"],
  ["forced", "Top to bottom"],
];
/** @type {Record<string, string>} */
const LEVELS = { easy: "Easy", normal: "Normal", hard: "Hard" };
const JOKERS = [
  ["none", "No joker"],
  ["forced", "Must go in its upper box, if open"],
  ["free", "May go in any open box"],
  ["highest", "Pays the most in any open box"],
];

/**
 * @param {import("./rules-editor.js").Editing} editing
 * @param {() => unknown} changed For changes that no field reports.
 */
export function rulesFields(editing, changed) {
  const { draft } = editing;
  const throws = Array.from({ length: FACTS.mostThrows }, (_, at) => [`${at + 1}`, `${at + 1}`]);
  const levels = FACTS.levels.map((level) =>
    named(`levels.${level}`, numberField(LEVELS[level], draft.levels, level)),
  );
  return [
    named("name", textField("Name", draft, "name", { maxlength: FACTS.longestName })),
    row(
      choiceField("Rolls a round", draft, "throws", throws),
      choiceField("Fill the boxes", draft, "order", ORDERS),
    ),
    bonusFields(draft, changed),
    group(
      "Five alike again, once its box is filled",
      named("extra-bonus", numberField("Extra bonus", draft, "extra_bonus")),
      named("joker", choiceField("Joker", draft, "joker", JOKERS)),
    ),
    group(
      "Levels",
      element("p", { class: "quiet" }, "Leave a target empty to have it worked out."),
      row(...levels),
    ),
    boxList(editing, changed),
  ];
}

/**
 * @param {Draft} draft
 * @param {() => unknown} changed
 */
function bonusFields({ steps }, changed) {
  const list = element("div", { class: "rows" });
  const add = button("", () => {
    steps.push(["", ""]);
    paint();
    findAll("input", list).at(-2)?.focus();
  });

  /** @param {number} at */
  function remove(at) {
    steps.splice(at, 1);
    paint();
    add.focus();
    changed();
  }

  function paint() {
    add.textContent = steps.length ? "Add a higher step" : "Add a bonus";
    add.hidden = steps.length >= FACTS.mostSteps;
    list.replaceChildren(
      ...steps.map((step, at) => {
        const [total, bonus, removal] = at
          ? [`Upper total ${at + 1}`, `Bonus ${at + 1}`, `Remove bonus ${at + 1}`]
          : ["Upper total", "Bonus", "Remove bonus"];
        return row(
          named(`step.${at}.total`, numberField(total, step, 0)),
          named(`step.${at}.points`, numberField(bonus, step, 1)),
          button("Remove", () => remove(at), { "aria-label": removal }),
        );
      }),
    );
    if (steps[1])
      list.append(element("p", { class: "quiet" }, "Only the highest step that you reach counts."));
  }

  paint();
  return group("Bonus for the upper boxes", list, add);
}

/**
 * @param {import("./rules-editor.js").Editing} editing
 * @param {() => unknown} changed
 */
function boxList(editing, changed) {
  const { draft } = editing;
  const list = element("ul", { class: "box-list" });
  const add = button("Add a box", () => edit(draft.boxes.length));

  /** @param {number} place */
  async function edit(place) {
    const id = draft.boxes[place]?.id;
    editing.box ??= boxEditing(draft.boxes, place);
    const boxes = await editBox(draft.boxes, editing.box);
    editing.box = null;
    if (!boxes) return;
    draft.boxes = boxes;
    paint();
    const buttons = findAll("button", list);
    const next = buttons[boxes.findIndex((box) => box.id === id)];
    (next ?? (add.hidden ? buttons.at(-1) : add)).focus();
    changed();
  }

  function paint() {
    add.hidden = draft.boxes.length >= FACTS.mostBoxes;
    list.replaceChildren(
      ...draft.boxes.map(({ label, words }, place) => {
        const open = button(label, () => edit(place));
        open.append(" ", element("small", {}, words));
        return element("li", {}, open);
      }),
    );
  }

  paint();
  // It was open before a reload.
  if (editing.box) edit(editing.box.was);
  return group(
    "Boxes",
    element("p", { class: "quiet" }, "Tap one to change or remove it."),
    list,
    add,
  );
}
