/** One step of a review: the sheet and dice as they lay, the move played, and the best one. */

import { lessonLink, sentence, spoken } from "./sentence.js";
import { createDice } from "../board/dice-row.js";
import { createSheet } from "../board/score-sheet.js";
import { button, element, findAll, setText } from "../ui/dom.js";
import { openOverlay } from "../ui/overlay.js";
import { withProgress } from "../ui/waiting.js";

/** @import { MoveView, RankingView, StepView } from "../views.js" */

/** @param {Record<"ranking" | "retry" | "advisor", () => unknown>} actions */
export function createStep({ ranking, retry, advisor }) {
  const [sheet, dice] = [createSheet(), createDice({ keys: false })];
  const [title, total] = [element("h3"), element("span")];
  const moves = element("dl", { class: "played" });
  const reason = element("p", { class: "reason" });
  const table = element("section", { class: "table" }, element("header", {}, title, total));
  table.append(sheet.node, dice.node);
  const actions = element(
    "div",
    { class: "actions" },
    button("All moves", ranking),
    button("Try again", retry),
    button("Go on in the advisor", advisor),
  );
  const verdict = element("section", { class: "judged" }, moves, reason, actions);

  return {
    nodes: [table, verdict],

    /**
     * @param {StepView} step
     * @returns {string} The step, for a screen reader.
     */
    paint({ board, played, best, mark, cost, lesson, ...step }) {
      setText(title, step.title);
      setText(total, `Total ${board.total}`);
      sheet.paint(board);
      dice.paint(board.dice, false);
      for (const box of findAll(".box", sheet.node)) {
        box.classList.toggle("taken", box.dataset.box === played.box);
        box.classList.toggle("best", box.dataset.box === best?.box);
      }
      for (const control of findAll("button", table)) control.tabIndex = -1;
      table.classList.toggle("marked", mark !== "");
      verdict.classList.toggle("marked", mark !== "");
      moves.replaceChildren(
        moveCard(mark || "Played", played, cost, "mine"),
        best ? moveCard("Best", best, "", "best") : "",
      );
      const taught = lesson ? lessonLink(lesson) : step.exception;
      reason.replaceChildren(...sentence(step.reason), " ", taught);
      const faces = board.dice.map(({ face }) => face).join(" ");
      const said = [step.title, `Dice ${faces}`, `Played: ${spoken(played.words)}`, mark, cost];
      if (best) said.push(`Best: ${spoken(best.words)}`);
      return [...said.filter(Boolean), spoken(step.reason)].join(". ");
    },
  };
}

/**
 * @param {string} label
 * @param {MoveView} move
 * @param {string} cost
 * @param {string} kind
 */
function moveCard(label, { words }, cost, kind) {
  const name = element("dt", {}, element("span", {}, label), " ", element("span", {}, cost));
  return element("div", { class: kind }, name, element("dd", {}, ...sentence(words)));
}

/** @param {(watching: import("../ui/waiting.js").Watching) => Promise<RankingView>} ask */
export async function showRanking(ask) {
  const { content, dialog } = openOverlay("All moves", { small: true });
  dialog.classList.add("ranking");
  const ranking = await withProgress(content, ask, { doing: "Ranking the moves" });
  if (!ranking) return;
  const parts = ranking.parts.map(({ label, figure, size }) => {
    const bar = element("span", { class: size < 0 ? "less" : "more" });
    bar.style.width = `${50 * Math.abs(size)}%`;
    const cells = [element("dt", {}, label), element("dd", { class: "bar-of" }, bar)];
    return element("div", {}, ...cells, element("dd", {}, figure));
  });
  if (parts.length) {
    content.append(element("h3", {}, "Where the best move gains on the one played"));
    content.append(element("dl", { class: "parts" }, ...parts));
  }
  const head = ["Move", "Cost", ranking.unit].map((text) => element("th", { scope: "col" }, text));
  const rows = ranking.moves.map(({ words, cost, value, played }) =>
    element(
      "tr",
      played ? { "aria-current": true } : {},
      element("th", { scope: "row" }, ...sentence(words), played ? " (played)" : ""),
      element("td", {}, cost),
      element("td", {}, value),
    ),
  );
  const top = element("thead", {}, element("tr", {}, ...head));
  content.append(element("table", {}, top, element("tbody", {}, ...rows)));
}
