/** Asks the worker about the dice on the pad, and lists the moves, best first. */

import { tr } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { sentence, spoken } from "../../review/sentence.js";
import { current, send } from "../../together/screen.js";
import { button, element, find, setText } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { withProgress } from "../../ui/waiting.js";

/** @typedef {import("../../views.js").PadQuestion} PadQuestion */
/** @typedef {import("../../views.js").AdviceView} AdviceView */

const panel = find("#advice");
const answer = panel.appendChild(element("div"));
const waiting = panel.appendChild(element("div"));
/** @type {PadQuestion | null} */
let wanted = null;
/** @type {string | undefined} */
let wantedText;
let asking = false;
/** @type {number | null} The target whose chances are worth a wait. */
let patientFor = null;
/** @type {number | null} The target that the last advice had to set aside. */
let setAside = null;

/**
 * A question without dice has the round made ready, while they are being tapped in.
 * @param {PadQuestion | null} question
 */
export function paintAdvice(question) {
  panel.hidden = !question;
  if (wantedText === (wantedText = JSON.stringify([current.rules, question]))) return;
  wanted = question;
  answer.replaceChildren();
  ask();
}

/** @param {number | null} target The aim is what the advice on show is for. */
export function paintAim(target) {
  setText(
    find("#aim"),
    target === null || target === setAside ? tr("Aim: points") : tr("Aim: {target}", { target }),
  );
}

/** One question at a time: what the worker is working out serves the next one too. */
async function ask() {
  if (asking) return;
  asking = true;
  while (wanted) {
    const [question, asked] = [wanted, wantedText];
    const patient = question.target !== null && question.target === patientFor;
    const fields = { rules: current.rules, question, patient };
    waiting.className = patient ? "" : "brief";
    /** @type {AdviceView | null} */
    const advice = await withProgress(
      waiting,
      (watching) => request("pad.advise", fields, watching),
      { doing: tr("Getting the advice ready"), stoppable: patient },
    );
    if (!advice) patientFor = null;
    else if (asked === wantedText) {
      show(advice, question);
      break;
    }
  }
  asking = false;
}

/**
 * @param {AdviceView} advice
 * @param {PadQuestion} question
 */
function show({ best, reason, unit, moves, note, can_go_further }, { target }) {
  setAside = note ? target : null;
  paintAim(target);
  const remark = element("p", { class: "remark" }, element("span", {}, note));
  if (can_go_further) remark.append(button(tr("Work them out"), () => bePatient(target)));
  answer.replaceChildren(note && remark);
  if (!moves.length) return;
  const rows = moves.map(moveRow);
  rows[0].append(element("p", { id: "reason" }, ...sentence(reason)));
  const heading = [tr("Tap the move that you make"), unit].map((text) => element("span", {}, text));
  answer.append(
    element("p", { class: "move-heading" }, ...heading),
    element("ol", { class: "moves", id: "moves", "aria-label": tr("Moves, best first") }, ...rows),
  );
  find("#entry").scrollTop = 0;
  announce(`${best} ${spoken(reason)} ${note}`);
  if (document.activeElement?.matches("body, #prompt, #whose")) {
    find("button", rows[0]).focus({ preventScroll: true });
  }
}

/** @param {number | null} target */
function bePatient(target) {
  patientFor = target;
  answer.replaceChildren();
  find("#prompt").focus();
  ask();
}

/** @param {import("../../views.js").AdvisedMove} move */
function moveRow({ keep, box, text, loss, value }) {
  const row = button("", () => send({ do: "move", keep, box }), { "data-move": text });
  row.append(...[text, loss, value].flatMap((part) => [element("span", {}, part), " "]));
  return element("li", {}, row);
}
