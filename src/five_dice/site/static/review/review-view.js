/** The review of one game: a summary, and then each step on the board, by one yardstick. */

import { gameChart } from "./charts.js";
import { lessonLink } from "./sentence.js";
import { createStep, showRanking } from "./step.js";
import { download } from "../device/download.js";
import { whyMissing } from "../device/site-facts.js";
import { tr, trc } from "../language/messages.js";
import { request } from "../python/requests.js";
import { leaveFor } from "../ui/back.js";
import { button, causeOf, element, enable, loadStyles, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { confirmChoice, openOverlay } from "../ui/overlay.js";
import { withProgress } from "../ui/waiting.js";

/** @import { ReviewReport, ReviewView, StepView } from "../views.js" */
/** @typedef {{record: string, seat?: number}} Game */

const SUMMARY = -1;
// As in review.css: there the summary stands beside the board.
const WIDE = matchMedia("(min-width: 56rem) and (min-height: 34rem)");

export function styled() {
  return loadStyles(new URL("review.css", import.meta.url));
}

/**
 * @param {string} record
 * @param {{seat?: number}} options In a match, whose game to review.
 */
export async function openReview(record, { seat } = {}) {
  const overlay = openOverlay(trc("noun", "Review"));
  const { dialog, heading, content } = overlay;
  dialog.classList.add("review");
  const game = { record, seat };

  const first = await withProgress(
    content,
    async (watching) => {
      const asked = request("review.first_look", game, watching);
      return (await Promise.all([asked, styled()]))[0];
    },
    { doing: tr("Judging the moves") },
  );
  if (!first) return;
  if (first.report.name !== null)
    setText(heading, tr("Review: {player}", { player: first.report.name }));
  /** @type {ReviewReport | null} */
  let report = first.report;
  if (!first.complete) {
    const [view] = report.views;
    const early = element("section", { class: "summary" }, ...sumOf(report, view));
    content.replaceChildren(early);
    report = await withProgress(early, (watching) => request("review.report", game, watching), {
      doing: tr("Working out the chances"),
    });
  }
  if (report && dialog.open) replay(overlay, game, report);
}

/**
 * @param {ReviewReport} report
 * @param {ReviewView} view
 */
function sumOf({ outcome }, { answer, sum }) {
  const rows = sum.map(([label, figure]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, figure)),
  );
  return [
    element("h3", {}, outcome),
    element("p", { class: "answer" }, answer),
    element("dl", { class: "sum" }, ...rows),
  ];
}

/**
 * @param {ReturnType<typeof openOverlay>} overlay
 * @param {Game} game
 * @param {ReviewReport} report
 */
function replay({ dialog, heading, content }, game, report) {
  let [winning, at] = [false, SUMMARY];
  let view = report.views[0];
  let chart = gameChart(view.chart, go);
  /** @type {Map<number, Promise<StepView>>} */
  let steps = new Map();

  const here = () => ({ ...game, number: at, winning });
  const step = createStep({
    ranking: () => showRanking((watching) => request("review.ranking", here(), watching)),
    retry: () => retry([at]),
    advisor: () => toAdvisor(here()).catch(fail),
  });
  const trouble = element("p", { role: "alert", class: "trouble" });
  const yardsticks = element("div", {
    class: "yardsticks",
    role: "group",
    "aria-label": trc("noun", "Aim"),
  });
  const [summary, lesson, graph] = ["summary", "lesson", "graph"].map((name) =>
    element("section", { class: name }),
  );
  const marks = () => [...view.marked].sort((a, b) => a - b);
  const first = () => (WIDE.matches && report.steps ? 0 : SUMMARY);
  /** @type {[string, string, string, () => number | undefined][]} */
  const ways = [
    [
      "‹●",
      tr("Previous marked move"),
      "ArrowUp",
      () =>
        marks()
          .reverse()
          .find((number) => number < at),
    ],
    ["‹", trc("one step", "Back"), "ArrowLeft", () => (at > first() ? at - 1 : undefined)],
    [
      "›",
      trc("one step", "Forward"),
      "ArrowRight",
      () => (at + 1 < report.steps ? at + 1 : undefined),
    ],
    ["●›", tr("Next marked move"), "ArrowDown", () => marks().find((number) => number > at)],
  ];
  const arrows = ways.map(([sign, name, key, to]) =>
    button(sign, () => go(to() ?? at), {
      "aria-label": name,
      title: name,
      "aria-keyshortcuts": key,
      "data-quick": "",
    }),
  );
  const home = button(tr("Summary"), () => go(SUMMARY), { class: "home" });
  const nav = element("nav", { "aria-label": tr("Steps") }, ...arrows.slice(0, 2), home);
  nav.append(...arrows.slice(2));
  const board = element("div", { class: "replay" }, summary, graph, lesson, ...step.nodes);
  board.append(trouble, nav);
  content.replaceChildren(board);
  heading.after(yardsticks);

  dialog.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ways.find(([, , key]) => key === event.key);
    const end = { Home: first(), End: report.steps - 1 }[event.key];
    if (!way && end === undefined) return;
    event.preventDefault();
    go(end ?? way?.[3]() ?? at);
  });

  const widened = () => at === SUMMARY && go(first());
  WIDE.addEventListener("change", widened);
  dialog.addEventListener("close", () => WIDE.removeEventListener("change", widened));

  /** @param {unknown} error */
  function fail(error) {
    setText(trouble, tr("That did not work: {cause}.", { cause: causeOf(error) }));
  }

  /** @param {number} number */
  function stepAt(number) {
    const known = steps;
    let asked = known.get(number);
    if (!asked) {
      asked = request("review.step", { ...game, number, winning });
      known.set(number, asked);
      asked.catch(() => known.delete(number));
    }
    return asked;
  }

  /** Fetches the steps that one tap leads to, while the player reads. */
  function fetchAhead() {
    const next = [2, 3, 1, 0].map((way) => ways[way][3]());
    for (const number of [...next, view.lesson.number ?? SUMMARY]) {
      // A step that is asked for says what went wrong.
      if (number !== undefined && number !== SUMMARY) stepAt(number).catch(() => {});
    }
  }

  /** @param {number} number */
  async function go(number) {
    const known = steps;
    at = number;
    const shown = number === SUMMARY ? null : await stepAt(number).catch(fail);
    if (at !== number || known !== steps || shown === undefined) return;
    const focused = document.activeElement;
    board.classList.toggle("stepping", shown !== null);
    board.dataset.step = String(number);
    ways.forEach(([, , , to], way) => enable(arrows[way], to() !== undefined));
    enable(home, shown !== null);
    chart.point(number);
    setText(trouble, "");
    announce(shown ? step.paint(shown) : `${report.outcome}. ${view.answer} ${view.lesson.words}`);
    // What had the focus may now be hidden, and keys must still arrive.
    if (!focused?.isConnected || !focused.getClientRects().length) heading.focus();
    fetchAhead();
  }

  /** @param {boolean} wanted Whether to judge by winning. */
  function show(wanted) {
    view = report.views[wanted ? report.views.length - 1 : 0];
    winning = view !== report.views[0];
    steps = new Map();
    chart = gameChart(view.chart, go);
    if (report.views.length > 1 && !yardsticks.children.length) {
      yardsticks.append(...report.views.map(({ name }, n) => button(name, () => show(n > 0))));
    }
    [...yardsticks.children].forEach((choice, n) => {
      choice.setAttribute("aria-pressed", String(n > 0 === winning));
    });
    summary.replaceChildren(...sumOf(report, view));
    graph.replaceChildren(chart.node);
    lesson.replaceChildren(...lessonOf(view));
    go(at === SUMMARY && WIDE.matches ? (view.lesson.number ?? first()) : at);
  }

  /** @param {ReviewView} view */
  function lessonOf({ lesson: { words, habit, number, link }, marked, note }) {
    const actions = element("div", { class: "actions" });
    if (number !== null) {
      const all = winning ? tr("Retry missed chances") : tr("Retry mistakes");
      actions.append(button(tr("Show me"), () => go(number), { class: "primary" }));
      actions.append(button(all, () => retry(marked)));
    } else if (report.steps)
      actions.append(button(tr("Step through"), () => go(0), { class: "primary" }));
    const more = element("p", { class: "unjudged" }, note);
    if (report.can_go_further) {
      const further = button(tr("Judge the other rounds"), async () => {
        further.hidden = true;
        heading.focus({ preventScroll: true });
        const fuller = await withProgress(
          lesson,
          (watching) => request("review.report", { ...game, patient: true }, watching),
          { doing: tr("Working out the chances, which may take minutes"), stoppable: true },
        );
        if (fuller) {
          report = fuller;
          return show(winning);
        }
        further.hidden = false;
        further.focus();
      });
      more.append(further);
    }
    const save = button(tr("Save as text"), () => download("five-dice-game.txt", game.record));
    return [
      note && more,
      element("p", {}, element("strong", {}, words), " ", habit),
      actions,
      element("p", { class: "links" }, link ? lessonLink(link) : "", save),
    ];
  }

  /** @param {number[]} numbers */
  async function retry(numbers) {
    const puzzles = await import("./puzzles.js").catch(() => null);
    if (!puzzles) return fail(whyMissing());
    await puzzles.openPuzzles(tr("Try again"), {
      start: (watching) =>
        request("retry.start", { ...game, numbers, first: 0, winning }, watching),
      act: (action, watching) => request("retry.act", { action }, watching),
      lastLabel: tr("Done"),
      ending: () => null,
    });
  }

  show(false);
}

/** @param {Game & {number: number, winning: boolean}} step */
async function toAdvisor(step) {
  if (!(await request("review.to_advisor", step))) {
    const title = tr("Replace the advisor’s sheet?");
    const text = tr("It has a game in progress, which would be lost.");
    if (!(await confirmChoice({ title, text, yes: tr("Replace"), no: tr("Keep it") }))) return;
    await request("review.to_advisor", { ...step, replace: true });
  }
  leaveFor("advisor.html");
}
