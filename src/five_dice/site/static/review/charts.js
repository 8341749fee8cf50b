/** The review's chart and the progress page's. Both are drawn from figures that the core gives. */

import { element, shape } from "../ui/dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 200, 30, 354, 10, 178];

/**
 * An empty chart with a scale that spans these values.
 * @param {number[]} values
 * @param {string} label
 */
function frame(values, label) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10, 20, 50].find((step) => (most - least) / step <= 5) ?? 100;
  const low = Math.floor(least / step) * step;
  const high = Math.max(Math.ceil(most / step) * step, low + step);
  /** @param {number} value */
  const y = (value) => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const svg = shape("svg", { viewBox, class: "chart", role: "img", "aria-label": label });
  for (let value = low; value <= high; value += step) {
    svg.append(
      shape("path", { class: "grid", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
      shape("text", { x: LEFT - 4, y: y(value) + 4, "text-anchor": "end" }, String(value)),
    );
  }
  return { svg, y };
}

/**
 * @param {number} x
 * @param {string} text
 * @param {string} anchor
 */
function footnote(x, text, anchor = "middle") {
  return shape("text", { x, y: HEIGHT - 6, "text-anchor": anchor }, text);
}

/**
 * Luck slopes the line from one choice to the next; a choice drops it straight down.
 * @param {import("../views.js").Chart} chart
 */
export function gameChart({ start, target, steps, text }) {
  const values = [start, target ?? start, ...steps.flatMap((step) => [step.thrown, step.chosen])];
  const { svg, y } = frame(values, "The expected total through the game; the text follows");
  const rounds = steps.at(-1)?.round ?? 1;
  /** @param {number} played */
  const x = (played) => LEFT + (played / rounds) * (RIGHT - LEFT);
  for (let round = 1; round <= rounds; round++) svg.append(footnote(x(round - 0.5), String(round)));
  if (target !== null) {
    svg.append(shape("path", { class: "target", d: `M${LEFT} ${y(target)}H${RIGHT}` }));
  }
  let line = `M${LEFT} ${y(start)}`;
  const marks = steps.flatMap((step) => {
    const inRound = steps.filter((other) => other.round === step.round);
    const at = x(step.round - 1 + (inRound.indexOf(step) + 1) / inRound.length);
    line += `L${at} ${y(step.thrown)}V${y(step.chosen)}`;
    if (!step.mistake) return [];
    return [
      shape("path", { class: "mistake", d: `M${at} ${y(step.thrown)}V${y(step.chosen)}` }),
      shape("circle", { class: "mistake", cx: at, cy: y(step.chosen), r: 1.5 }),
    ];
  });
  svg.append(shape("path", { class: "luck", d: line }), ...marks);

  const keys = [
    ["luck", "The dice"],
    ["mistake", "A mistake"],
    ...(target === null ? [] : [["target", `Target ${target}`]]),
  ].map(([kind, label]) => {
    const d = kind === "mistake" ? "M10 2V10" : "M0 6H20";
    const sample = shape("path", { class: kind, d });
    return element("span", {}, shape("svg", { viewBox: "0 0 20 12" }, sample), label);
  });
  return element(
    "figure",
    {},
    svg,
    element("div", { class: "legend", "aria-hidden": true }, ...keys),
    element(
      "details",
      {},
      element("summary", {}, "The chart as text"),
      element("ul", {}, ...text.map((line) => element("li", {}, line))),
    ),
  );
}

/** @param {number[]} lost The points lost in each game, oldest first. */
export function lossChart(lost) {
  const { svg, y } = frame([0, ...lost], "Points lost in each game; the list of games has them");
  const room = (RIGHT - LEFT) / lost.length;
  const width = Math.min(0.75 * room, 20);
  lost.forEach((points, at) => {
    const [x, height] = [LEFT + (at + 0.5) * room - width / 2, Math.max(BOTTOM - y(points), 1)];
    svg.append(shape("rect", { x, y: BOTTOM - height, width, height }));
  });
  svg.append(footnote(LEFT, "oldest", "start"), footnote(RIGHT, "newest", "end"));
  return svg;
}
