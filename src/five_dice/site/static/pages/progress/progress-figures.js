/** Paints what the games add up to: strength first, then habits, then results. */

import { wasteChart } from "./waste-chart.js";
import { element } from "../../ui/dom.js";

/** @import { HabitCost, LevelTally, ProgressView, Strength } from "../../views.js" */

/**
 * @param {ProgressView} view
 * @param {string} practiseUnder Added to a link, to practise under other rules than those in force.
 * @returns {Element[]}
 */
export function summaryParts(view, practiseUnder) {
  const { count, strength, habits, levels, mean_total, wasted, highest } = view.standing;
  if (!count) {
    const name = view.rule_sets.find(({ fingerprint }) => fingerprint === view.shown)?.name;
    const none = view.rule_sets.length > 1 ? `No solo games of ${name} yet.` : "No solo games yet.";
    const play = element("a", { class: "button primary", href: "index.html" }, "Play a game");
    const promise = `${none} Finish one, and this page will show how well you play, luck aside.`;
    const matches = element("a", { href: "together.html" }, "Play together");
    return [
      element("p", {}, promise, " Past matches are listed under ", matches, "."),
      element("p", {}, play),
    ];
  }
  const figures = [
    ["Games", count.toLocaleString("en")],
    ["Average total", mean_total?.toFixed(1) ?? "–"],
    ["Highest total", String(highest)],
  ].map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value)));
  /** @type {Element[]} */
  const parts = strength ? [strengthCard(strength)] : [];
  if (habits.length) {
    const rows = habits.map((habit) => habitRow(habit, practiseUnder));
    parts.push(
      element("h2", {}, "Your costliest habits"),
      element("ol", { class: "habits" }, ...rows),
    );
  }
  if (wasted.length > 1)
    parts.push(element("h2", {}, "Points wasted in each game"), wasteChart(wasted));
  parts.push(element("h2", {}, "Results"), element("dl", { class: "figures" }, ...figures));
  if (view.standing.highest_imported) {
    const why = "The highest total is from an imported game, which does not set your Best in play.";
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

/**
 * @param {HabitCost} habit
 * @param {string} practiseUnder
 */
function habitRow({ label, cost, practice, guide }, practiseUnder) {
  const drill = {
    class: "button",
    href: practice + practiseUnder,
    "aria-label": `Practise: ${label}`,
  };
  return element(
    "li",
    {},
    element("span", {}, element("a", { href: guide }, label), element("small", {}, cost)),
    element("a", drill, "Practise"),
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
      ...[played, won].map((count) => element("td", number, String(count))),
    ),
  );
  const headings = ["Played", "Won"].map((heading) => element("th", number, heading));
  const top = element("tr", {}, element("th", {}, "Level"), ...headings);
  return element("table", {}, element("thead", {}, top), element("tbody", {}, ...rows));
}
