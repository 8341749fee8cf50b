/** The form for one box: what it needs, and what it pays. */

import { smallDice } from "../../board/dice-row.js";
import { request } from "../../python/requests.js";
import { button, causeOf, element, findAll } from "../../ui/dom.js";
import { confirmChoice, openOverlay } from "../../ui/overlay.js";
import {
  FACTS,
  choiceField,
  focusFault,
  group,
  named,
  numberField,
  onEdit,
  row,
  showFault,
  textField,
} from "./form-fields.js";

/** @typedef {import("../../views.js").DraftBox} DraftBox */
/** @typedef {{was: number, box: DraftBox, place: string}} BoxEditing It changes with the fields. */

const PAYS = [
  ["all dice", "All five dice, added up"],
  ["matching dice", "Just the dice that match"],
  ["points", "A fixed number of points"],
];
const SECTIONS = [
  ["", "Only if it is for one face"],
  ["upper", "Yes"],
  ["lower", "No"],
];

/** @returns {DraftBox} */
function newBox() {
  const pay = { pay: "all dice", points: "", factor: "1", add: "0" };
  return { id: "", label: "", words: "", ways: [newWay()], section: "", ...pay };
}

function newWay() {
  return { choice: FACTS.ways[0].choice, detail: "" };
}

/**
 * @param {DraftBox[]} boxes
 * @param {number} was The box's place. Past the end for a new one.
 * @returns {BoxEditing}
 */
export function boxEditing(boxes, was) {
  return { was, box: boxes[was] ? structuredClone(boxes[was]) : newBox(), place: String(was) };
}

/**
 * @param {DraftBox[]} boxes
 * @param {BoxEditing} editing
 * @returns {Promise<DraftBox[] | null>} All the boxes, or null if nothing was changed.
 */
export async function editBox(boxes, editing) {
  const before = JSON.stringify(boxEditing(boxes, editing.was));
  const question = { title: "Discard your changes to this box?", yes: "Discard", no: "Go back" };
  for (;;) {
    const result = await showForm(boxes, editing);
    if (result || JSON.stringify(editing) === before) return result;
    if (await confirmChoice(question)) return null;
  }
}

/**
 * @param {DraftBox[]} boxes
 * @param {BoxEditing} editing
 * @returns {Promise<DraftBox[] | null>} Null if the form was just closed.
 */
async function showForm(boxes, editing) {
  const [old, { box }] = [boxes.at(editing.was), editing];
  const others = boxes.filter((other) => other !== old);
  const overlay = openOverlay(old ? old.label : "New box");
  const outcome = element("p", { role: "status", class: "outcome" });
  /** @type {DraftBox[] | null} */
  let result = null;

  /** @param {boolean} present */
  async function check(present = true) {
    const shown = Number(editing.place);
    const all = present ? [...others.slice(0, shown), box, ...others.slice(shown)] : others;
    try {
      const checked = await request("rules.check_boxes", { boxes: all, shown });
      const { example, fault } = checked;
      outcome.className = "outcome";
      showFault(form, outcome, fault);
      if (example) outcome.replaceChildren(smallDice(example.dice), ` pays ${example.points}`);
      return fault ? null : checked.boxes;
    } catch (error) {
      outcome.className = "outcome fault";
      outcome.replaceChildren(causeOf(error));
      return null;
    }
  }

  /** @param {boolean} present */
  async function finish(present) {
    result = await check(present);
    if (result) overlay.close();
    else focusFault(form);
  }

  const places = [
    ["0", "First"],
    ...others.map(({ label }, at) => [`${at + 1}`, `After ${label}`]),
  ];
  const form = element(
    "div",
    { class: "rule-form" },
    row(
      named("label", textField("Name of the box", box, "label", { maxlength: FACTS.longestLabel })),
      old ? button("Remove this box", () => finish(false), { class: "danger" }) : "",
    ),
    wayFields(box, check),
    payFields(box),
    group(
      "On the sheet",
      named("section", choiceField("Counts towards the bonus", box, "section", SECTIONS)),
      choiceField("Place in its section", editing, "place", places),
    ),
  );
  const done = button("Done", () => finish(true), { class: "primary" });
  overlay.content.append(form, element("div", { class: "form-foot" }, outcome, done));
  onEdit(form, check);
  check();
  await overlay.closed;
  return result;
}

/**
 * @param {DraftBox} box
 * @param {() => unknown} changed
 */
function wayFields({ ways }, changed) {
  const list = element("div", { class: "rows" });
  const add = button("Add another way", () => repaint(() => ways.push(newWay())));

  /** @param {() => unknown} change */
  function repaint(change) {
    change();
    paint();
    findAll("select", list).at(-1)?.focus();
    changed();
  }

  function paint() {
    add.hidden = ways.length >= FACTS.mostWays;
    list.replaceChildren(
      ...ways.map((way, at) => {
        const name = { "aria-label": `Remove way ${at + 1}`, class: "remove" };
        const remove = button("×", () => repaint(() => ways.splice(at, 1)), name);
        return wayRow(way, at, ways[1] ? remove : "");
      }),
    );
  }

  paint();
  return group("It needs", list, add);
}

/**
 * @param {import("../../views.js").DraftWay} way
 * @param {number} at
 * @param {Node | string} remove
 */
function wayRow(way, at, remove) {
  const label = at ? `Or (way ${at + 1})` : "The dice show";
  const detail = element("div");
  const chosen = () => FACTS.ways.find(({ choice }) => choice === way.choice) ?? FACTS.ways[0];
  const paint = () =>
    detail.replaceChildren(
      chosen().asks && named(`way.${at}`, textField(chosen().asks, way, "detail")),
    );
  const options = FACTS.ways.map(({ choice, label }) => [choice, label]);
  const select = choiceField(label, way, "choice", options, () => {
    way.detail = chosen().example;
    paint();
  });
  paint();
  return element("div", {}, row(select, remove), detail);
}

/** @param {DraftBox} box */
function payFields(box) {
  const points = named("pay", numberField("Points", box, "points"));
  const paint = () => (points.hidden = box.pay !== "points");
  paint();
  return group(
    "It pays",
    choiceField("Pay", box, "pay", PAYS, paint),
    row(
      points,
      named("factor", numberField("Times", box, "factor")),
      named("add", numberField("Plus", box, "add")),
    ),
  );
}
