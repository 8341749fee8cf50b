/** Help: how to play the game that is on screen, or else under the rules in force. */

import { smallDice } from "../../board/dice-row.js";
import { rulesOfGameLeft } from "./game-rules.js";
import { rulesInForce, sameRules } from "../../device/rule-choice.js";
import { BUILT_IN_IDS, FIRST_CHOICE, fetchBuiltIn } from "../../device/site-facts.js";
import { tr } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { element, find } from "../../ui/dom.js";
import { startFrame } from "../../ui/frame.js";
import { say } from "../../ui/notices.js";
import { withProgress } from "../../ui/waiting.js";

/** @typedef {import("../../views.js").HelpView} HelpView */

const host = find("#rules-help");

startFrame(explain());

async function explain() {
  const inForce = await rulesInForce();
  if (inForce.trouble) say(inForce.trouble);
  const { spec } = (inForce.asked ? null : await rulesOfGameLeft()) ?? inForce;
  // The id alone does not tell: a match from before a set's correction has it too.
  const held = BUILT_IN_IDS.includes(spec.id) ? await fetchBuiltIn(spec.id) : FIRST_CHOICE;
  /** @type {HelpView} */
  const view = sameRules(spec, held.spec)
    ? JSON.parse(find("#explained").textContent ?? "")[spec.id]
    : await withProgress(host, () => request("help.explain", { rules: spec }), {
        doing: tr("Reading your rules"),
      });
  const name = element("a", { href: "rules.html" }, tr("Rules: {rules}.", { rules: view.name }));
  host.replaceChildren(
    element("p", {}, name, " ", view.aim),
    element("ol", {}, ...view.round.map((step) => element("li", {}, step))),
    element("h2", {}, tr("The boxes")),
    element("p", {}, view.sections),
    boxTable(view),
    ...view.topics.flatMap(([heading, paragraphs]) => [
      element("h2", {}, heading),
      ...paragraphs.map((paragraph) => element("p", {}, paragraph)),
    ]),
  );
}

/** @param {HelpView} view */
function boxTable({ boxes }) {
  const headings = element(
    "tr",
    {},
    element("th", { scope: "col" }, tr("Box")),
    element("th", { scope: "col" }, tr("Example")),
    element("th", { scope: "col", class: "number" }, tr("Points")),
  );
  const rows = boxes.map(({ label, words, dice, points }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, label, " ", element("small", {}, words)),
      element("td", {}, smallDice(dice)),
      element("td", { class: "number" }, String(points)),
    ),
  );
  return element("table", {}, element("thead", {}, headings), element("tbody", {}, ...rows));
}
