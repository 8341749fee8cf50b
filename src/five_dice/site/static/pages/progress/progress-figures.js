/** Paints what the games add up to: strength and its trend; then habits and results. */

import { wasteChart } from "./waste-chart.js";
import { numberText, tr, trc } from "../../language/messages.js";
import { element, withNodes } from "../../ui/dom.js";

/** @import { HabitCost, LevelTally, ProgressView, Strength } from "../../views.js" */

/**
 * @param {ProgressView} view
 * @returns {Element[]}
 */
export function summaryParts(view) {
  const { count, strength, lost } = view.standing;
  if (!count && !strength) {
    const name = view.rule_sets.find(({ fingerprint }) => fingerprint === view.shown)?.name;
    const none =
      view.rule_sets.length > 1
        ? tr("No solo games of {rules} yet.", { rules: name ?? "" })
        : tr("No solo games yet.");
    const play = element("a", { class: "button primary", href: "index.html" }, tr("Play a game"));
    const promise = tr("Finish one, and this page will show how well you play, luck aside.");
    const matches = element("a", { href: "together.html" }, tr("Play together"));
    const elsewhere = withNodes(tr("Past matches are listed under {link}."), { link: matches });
    return [element("p", {}, `${none} ${promise} `, ...elsewhere), element("p", {}, play)];
  }
  /** @type {Element[]} */
  const parts = strength ? [strengthCard(strength)] : [];
  if (lost.length > 1)
    parts.push(element("h2", {}, tr("Points lost in each game")), wasteChart(lost));
  return parts;
}

/**
 * @param {ProgressView} view
 * @returns {Element[]}
 */
export function resultParts(view) {
  const { count, habits, levels, mean_total, highest } = view.standing;
  /** @type {Element[]} */
  const parts = [];
  if (habits.length) {
    const list = element("ol", { class: "habits" }, ...habits.map(habitRow));
    parts.push(element("h2", {}, tr("Your costliest habits")), list);
  }
  if (!count) return parts;
  const figures = [
    [tr("Games"), numberText(count)],
    [tr("Average total"), mean_total === null ? "–" : numberText(mean_total, 1)],
    [tr("Highest total"), String(highest)],
  ].map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value)));
  parts.push(element("h2", {}, tr("Results")), element("dl", { class: "figures" }, ...figures));
  if (view.standing.highest_imported) {
    const why = tr(
      "The highest total is from an imported game, which does not set your best score.",
    );
    parts.push(element("p", { class: "quiet" }, why));
  }
  return levels.length ? [...parts, levelTable(levels)] : parts;
}

/** @param {Strength} strength */
function strengthCard({ headline, margin, method, trend }) {
  return element(
    "section",
    { class: "card strength", "aria-labelledby": "strength" },
    element("h2", { id: "strength" }, headline),
    element("p", {}, margin),
    element("p", { class: "trend" }, trend),
    element("p", { class: "quiet" }, method),
  );
}

/** @param {HabitCost} habit */
function habitRow({ label, cost, lesson, taught_in }) {
  return element(
    "li",
    {},
    element("span", {}, label, element("small", {}, cost), element("small", {}, taught_in)),
    element(
      "a",
      { class: "button", href: lesson, "aria-label": tr("Practise: {habit}", { habit: label }) },
      tr("Practise"),
    ),
  );
}

/** @param {LevelTally[]} levels */
function levelTable(levels) {
  const number = { class: "number" };
  const rows = levels.map(({ label, played, won }) =>
    element(
      "tr",
      {},
      element("th", {}, label),
      ...[played, won].map((count) => element("td", number, numberText(count))),
    ),
  );
  const headings = [trc("number of games", "Played"), trc("number of games", "Won")].map(
    (heading) => element("th", number, heading),
  );
  const top = element("tr", {}, element("th", {}, tr("Level")), ...headings);
  return element("table", {}, element("thead", {}, top), element("tbody", {}, ...rows));
}
