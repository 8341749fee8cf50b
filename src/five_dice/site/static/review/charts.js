/** A game's course as a chart, drawn from figures that the core gives. */

import { element, shape } from "../ui/dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 180, 36, 354, 10, 158];
const STEPS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500];

/**
 * An empty chart with a scale that spans these values.
 * @param {number[]} values
 * @param {string} label
 * @param {string} unit
 */
export function chartFrame(values, label, unit = "") {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((step) => (most - least) / step <= 4) ?? Math.ceil((most - least) / 4);
  const low = Math.floor(least / step) * step;
  const high = Math.max(Math.ceil(most / step) * step, low + step);
  /** @param {number} value */
  const y = (value) => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const svg = shape("svg", { viewBox, class: "chart", role: "img", "aria-label": label });
  for (let value = low; value <= high; value += step) {
    svg.append(
      shape("path", { class: "grid", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
      shape("text", { x: LEFT - 4, y: y(value) + 4, "text-anchor": "end" }, value + unit),
    );
  }
  return { svg, y, left: LEFT, right: RIGHT, bottom: BOTTOM };
}

/**
 * @param {number} x
 * @param {string} text
 * @param {string} anchor
 */
export function footnote(x, text, anchor = "middle") {
  return shape("text", { x, y: HEIGHT - 6, "text-anchor": anchor }, text);
}

/**
 * Luck slopes the line from one choice to the next; a choice drops it straight down.
 * @param {import("../views.js").ReviewChart} chart
 */
export function gameChart({ title, in_chance, start, target, rounds, steps, text }) {
  const points = [start, target ?? start, ...steps.flatMap((step) => [step.thrown, step.chosen])];
  const label = `${title} through the game; the text follows`;
  const { svg, y } = in_chance ? chartFrame([0, 100], label, "%") : chartFrame(points, label);
  /** @param {number} played */
  const x = (played) => LEFT + (played / rounds) * (RIGHT - LEFT);
  for (let round = 1; round <= rounds; round++) svg.append(footnote(x(round - 0.5), String(round)));
  if (target !== null) {
    svg.append(shape("path", { class: "target", d: `M${LEFT} ${y(target)}H${RIGHT}` }));
  }
  const left = x(steps[0].round - 1);
  if (left > LEFT) {
    const area = { x: LEFT, y: TOP, width: left - LEFT, height: BOTTOM - TOP };
    svg.append(shape("rect", { class: "not-judged", ...area }));
  }
  let line = `M${left} ${y(start)}`;
  const marks = steps.flatMap((step) => {
    const inRound = steps.filter((other) => other.round === step.round);
    const at = x(step.round - 1 + (inRound.indexOf(step) + 1) / inRound.length);
    line += `L${at} ${y(step.thrown)}V${y(step.chosen)}`;
    const drop = { class: "drop", d: `M${at} ${y(step.thrown)}V${y(step.chosen)}` };
    return step.mistake ? [shape("path", drop)] : [];
  });
  svg.append(shape("path", { class: "luck", d: line }), ...marks);

  const keys = [key("luck", "M0 6H20", "The dice")];
  if (marks.length) keys.push(key("drop", "M10 2V10", "A mistake"));
  if (target !== null) keys.push(key("target", "M0 6H20", `Target ${target}`));
  if (left > LEFT) keys.push(key("not-judged", "M2 0H18V12H2Z", "Not judged"));
  return element(
    "figure",
    { class: "course" },
    element("figcaption", {}, `${title}, round by round`),
    svg,
    element("div", { class: "legend", "aria-hidden": true }, ...keys),
    element("ul", { class: "unseen" }, ...text.map((line) => element("li", {}, line))),
  );
}

/**
 * @param {string} kind
 * @param {string} d
 * @param {string} label
 */
function key(kind, d, label) {
  const sample = shape("svg", { viewBox: "0 0 20 12" }, shape("path", { class: kind, d }));
  return element("span", {}, sample, label);
}
