/** One step of a review: the sheet and dice as they lay, the move played, and the best one. */

import { lessonLink, sentence, spoken } from "./sentence.js";
import { createDice } from "../board/dice-row.js";
import { createSheet } from "../board/score-sheet.js";
import { tr, trc } from "../language/messages.js";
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
    button(tr("All moves"), ranking),
    button(tr("Try again"), retry),
    button(tr("Go on in the advisor"), advisor),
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
      setText(total, tr("Total {total}", { total: board.total }));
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
        moveCard(mark || trc("move", "Played"), played, cost, "mine"),
        best ? moveCard(trc("move", "Best"), best, "", "best") : "",
      );
      const taught = lesson ? lessonLink(lesson) : step.exception;
      reason.replaceChildren(...sentence(step.reason), " ", taught);
      const faces = board.dice.map(({ face }) => face).join(" ");
      const mine = tr("Played: {move}", { move: spoken(played.words) });
      const said = [step.title, tr("Dice {dice}", { dice: faces }), mine, mark, cost].filter(
        Boolean,
      );
      const better = best ? `${tr("Best: {move}.", { move: spoken(best.words) })} ` : "";
      return `${said.join(". ")}. ${better}${spoken(step.reason)}`;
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
  const { content, dialog } = openOverlay(tr("All moves"), { small: true });
  dialog.classList.add("ranking");
  const ranking = await withProgress(content, ask, { doing: tr("Judging the moves") });
  if (!ranking) return;
  const parts = ranking.parts.map(({ label, figure, size }) => {
    const bar = element("span", { class: size < 0 ? "less" : "more" });
    bar.style.width = `${50 * Math.abs(size)}%`;
    const cells = [element("dt", {}, label), element("dd", { class: "bar-of" }, bar)];
    return element("div", {}, ...cells, element("dd", {}, figure));
  });
  if (parts.length) {
    content.append(element("h3", {}, tr("Where the best move gains on the one played")));
    content.append(element("dl", { class: "parts" }, ...parts));
  }
  const head = [trc("noun", "Move"), trc("noun", "Cost"), ranking.unit].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const rows = ranking.moves.map(({ words, cost, value, played }) =>
    element(
      "tr",
      played ? { "aria-current": true } : {},
      element(
        "th",
        { scope: "row" },
        ...sentence(words),
        played ? ` ${trc("beside a move", "(played)")}` : "",
      ),
      element("td", {}, cost),
      element("td", {}, value),
    ),
  );
  const top = element("thead", {}, element("tr", {}, ...head));
  content.append(element("table", {}, top, element("tbody", {}, ...rows)));
}
