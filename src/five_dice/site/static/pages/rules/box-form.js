/** The form for one box: what it needs, and what it pays. */

import { smallDice } from "../../board/dice-row.js";
import { tr, trc } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { button, causeOf, element, findAll, withNodes } from "../../ui/dom.js";
import { confirmChoice, openOverlay } from "../../ui/overlay.js";
import {
  FACTS,
  boxLabel,
  choiceField,
  focusFault,
  group,
  nameField,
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
  ["all dice", tr("All five dice, added up")],
  ["matching dice", tr("Just the dice that match")],
  ["points", tr("A fixed number of points")],
];
const SECTIONS = [
  ["", tr("If it counts one number")],
  ["upper", tr("Yes")],
  ["lower", tr("No")],
];

/** @returns {DraftBox} */
function newBox() {
  const pay = { pay: "all dice", points: "", factor: "1", add: "0" };
  return { id: "", label: "", ways: [newWay()], section: "", ...pay };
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
  const question = {
    title: tr("Discard your changes to this box?"),
    yes: tr("Discard"),
    no: tr("Go back"),
  };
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
  const overlay = openOverlay(old ? boxLabel(old, boxes) : trc("box new-box", "New box"));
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
      if (example) {
        const text = tr("{dice} pays {points}", { points: example.points });
        outcome.replaceChildren(...withNodes(text, { dice: smallDice(example.dice) }));
      }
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
    ["0", trc("place on the sheet", "First")],
    ...others.map((other, at) => [`${at + 1}`, tr("After {box}", { box: boxLabel(other, boxes) })]),
  ];
  const form = element(
    "div",
    { class: "rule-form" },
    row(
      nameField(tr("Name of the box"), box, "label", boxLabel(box, boxes), FACTS.longestLabel),
      old ? button(tr("Remove this box"), () => finish(false), { class: "danger" }) : "",
    ),
    wayFields(box, check),
    payFields(box),
    group(
      tr("On the sheet"),
      named("section", choiceField(tr("Counts towards the bonus"), box, "section", SECTIONS)),
      choiceField(tr("Place in its section"), editing, "place", places),
    ),
  );
  const done = button(tr("Done"), () => finish(true), { class: "primary" });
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
  const add = button(tr("Add another way"), () => repaint(() => ways.push(newWay())));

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
        const name = {
          "aria-label": tr("Remove way {number}", { number: at + 1 }),
          class: "remove",
        };
        const remove = button("×", () => repaint(() => ways.splice(at, 1)), name);
        return wayRow(way, at, ways[1] ? remove : "");
      }),
    );
  }

  paint();
  return group(tr("It needs"), list, add);
}

/**
 * @param {import("../../views.js").DraftWay} way
 * @param {number} at
 * @param {Node | string} remove
 */
function wayRow(way, at, remove) {
  const label = at ? tr("Or (way {number})", { number: at + 1 }) : tr("The dice show");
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
  const points = named("pay", numberField(tr("Points"), box, "points"));
  const paint = () => (points.hidden = box.pay !== "points");
  paint();
  return group(
    tr("It pays"),
    choiceField(trc("what a box scores", "Pay"), box, "pay", PAYS, paint),
    row(
      points,
      named("factor", numberField(trc("multiplied by", "Times"), box, "factor")),
      named("add", numberField(tr("Plus"), box, "add")),
    ),
  );
}
