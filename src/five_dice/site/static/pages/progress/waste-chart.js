/** A bar for each game. */

import { tr, trc } from "../../language/messages.js";
import { chartFrame, footnote } from "../../review/charts.js";
import { shape } from "../../ui/dom.js";

const WIDEST_BAR = 20;

/** @param {number[]} lost The points lost in each game, oldest first. */
export function wasteChart(lost) {
  const label = tr("Points lost in each game; the list of games has them");
  const { svg, y, left, right, bottom } = chartFrame([0, ...lost], label);
  const room = (right - left) / lost.length;
  const width = Math.min(0.75 * room, WIDEST_BAR);
  lost.forEach((points, at) => {
    const [x, height] = [left + (at + 0.5) * room - width / 2, Math.max(bottom - y(points), 1)];
    svg.append(shape("rect", { x, y: bottom - height, width, height }));
  });
  svg.append(
    footnote(left, trc("game", "oldest"), "start"),
    footnote(right, trc("game", "newest"), "end"),
  );
  return svg;
}
