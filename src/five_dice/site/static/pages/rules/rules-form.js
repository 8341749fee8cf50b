/** The fields of a set of house rules. */

import { tr, trc } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { button, element, findAll, setText } from "../../ui/dom.js";
import { boxEditing, editBox } from "./box-form.js";
import {
  FACTS,
  boxLabel,
  choiceField,
  group,
  nameField,
  named,
  numberField,
  row,
} from "./form-fields.js";

/** @typedef {import("../../views.js").Draft} Draft */

const ORDERS = [
  ["free", tr("In any order")],
  ["forced", tr("Top to bottom")],
];
/** @type {Record<string, string>} */
const LEVELS = { easy: tr("Easy"), normal: tr("Normal"), hard: tr("Hard") };
const JOKERS = [
  ["none", tr("No joker")],
  ["forced", tr("Must go in its upper box, if open")],
  ["free", tr("May go in any open box")],
  ["highest", tr("Pays the most in any open box")],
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
    nameField(tr("Name"), draft, "name", trc("rules", draft.name), FACTS.longestName),
    row(
      choiceField(tr("Rolls a round"), draft, "throws", throws),
      choiceField(tr("Fill the boxes"), draft, "order", ORDERS),
    ),
    bonusFields(draft, changed),
    group(
      tr("Five alike again, once its box is filled"),
      named("extra-bonus", numberField(tr("Extra bonus"), draft, "extra_bonus")),
      named("joker", choiceField(tr("Joker"), draft, "joker", JOKERS)),
    ),
    group(
      tr("Levels"),
      element("p", { class: "quiet" }, tr("Leave a target empty to have it worked out.")),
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
    add.textContent = steps.length ? tr("Add a higher step") : tr("Add a bonus");
    add.hidden = steps.length >= FACTS.mostSteps;
    list.replaceChildren(
      ...steps.map((step, at) => {
        const number = at ? ` ${at + 1}` : "";
        const labels = [tr("Upper total"), tr("Bonus"), tr("Remove bonus")];
        const [total, bonus, removal] = labels.map((label) => label + number);
        return row(
          named(`step.${at}.total`, numberField(total, step, 0)),
          named(`step.${at}.points`, numberField(bonus, step, 1)),
          button(tr("Remove"), () => remove(at), { "aria-label": removal }),
        );
      }),
    );
    if (steps[1])
      list.append(
        element("p", { class: "quiet" }, tr("Only the highest step that you reach counts.")),
      );
  }

  paint();
  return group(tr("Bonus for the upper boxes"), list, add);
}

/**
 * @param {import("./rules-editor.js").Editing} editing
 * @param {() => unknown} changed
 */
function boxList(editing, changed) {
  const { draft } = editing;
  const list = element("ul", { class: "box-list" });
  const add = button(tr("Add a box"), () => edit(draft.boxes.length));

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
    const { boxes } = draft;
    const lines = boxes.map(() => element("small", {}, "\u00a0"));
    list.replaceChildren(
      ...boxes.map((box, place) => {
        const open = button(boxLabel(box, boxes), () => edit(place));
        open.append(" ", lines[place]);
        return element("li", {}, open);
      }),
    );
    request("rules.check_boxes", { boxes }).then(
      ({ words }) => words.forEach((text, place) => setText(lines[place], text)),
      () => {}, // the form's own check tells of it
    );
  }

  paint();
  // It was open before a reload.
  if (editing.box) edit(editing.box.was);
  return group(
    tr("Boxes"),
    element("p", { class: "quiet" }, tr("Tap one to change or remove it.")),
    list,
    add,
  );
}
