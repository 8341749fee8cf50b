/** A game's course as a chart, drawn from figures that the core gives. */

import { numberText, tr } from "../language/messages.js";
import { element, shape } from "../ui/dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 164, 42, 354, 12, 144];
const STEPS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500];

/**
 * An empty chart with a scale that spans these values.
 * @param {number[]} values
 * @param {string} label
 */
export function chartFrame(values, label, inPercent = false) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((step) => (most - least) / step <= 4) ?? Math.ceil((most - least) / 4);
  const low = Math.floor(least / step) * step;
  const high = Math.max(Math.ceil(most / step) * step, low + step);
  /** @param {number} value */
  const y = (value) => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const svg = shape("svg", { viewBox, class: "chart", role: "img", "aria-label": label });
  for (let value = low; value <= high; value += step) {
    const number = numberText(value);
    const figure = inPercent ? tr("{number}%", { number }) : number;
    svg.append(
      shape("path", { class: "grid", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
      shape("text", { x: LEFT - 4, y: y(value) + 4, "text-anchor": "end" }, figure),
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
 * @param {(number: number) => unknown} go To the decision that was tapped.
 */
export function gameChart({ in_chance, start, target, rounds, steps, text }, go) {
  const points = [start, target ?? start, ...steps.flatMap((step) => [step.thrown, step.chosen])];
  const label = tr("A chart of the game; the text follows");
  const { svg, y } = chartFrame(in_chance ? [0, 100] : points, label, in_chance);
  /** @param {number} played */
  const x = (played) => LEFT + (played / rounds) * (RIGHT - LEFT);
  for (let round = 1; round <= rounds; round++) svg.append(footnote(x(round - 0.5), String(round)));
  if (target !== null) {
    svg.append(shape("path", { class: "target", d: `M${LEFT} ${y(target)}H${RIGHT}` }));
    svg.append(shape("text", { x: LEFT + 2, y: y(target) - 3 }, tr("Target {target}", { target })));
  }
  const left = x((steps[0]?.round ?? 1) - 1);
  if (left > LEFT) {
    const area = { x: LEFT, y: TOP, width: left - LEFT, height: BOTTOM - TOP };
    svg.append(shape("rect", { class: "not-judged", ...area }));
  }
  let line = `M${left} ${y(start)}`;
  const places = steps.map((step) => {
    const inRound = steps.filter((other) => other.round === step.round);
    const at = x(step.round - 1 + (inRound.indexOf(step) + 1) / inRound.length);
    line += `L${at} ${y(step.thrown)}V${y(step.chosen)}`;
    return { ...step, at };
  });
  const marks = places
    .filter(({ marked }) => marked)
    .map(({ at, thrown, chosen }) =>
      shape("path", { class: "drop", d: `M${at} ${y(thrown)}V${y(chosen)}` }),
    );
  const here = shape("path", { class: "here" });
  svg.append(here, shape("path", { class: "luck", d: line }), ...marks);

  // A finger is wider than a step, so a marked move near it is the one meant.
  svg.addEventListener("click", (event) => {
    const box = svg.getBoundingClientRect();
    const { clientX } = /** @type {MouseEvent} */ (event);
    const tapped = ((clientX - box.left) / box.width) * WIDTH;
    /** @param {(typeof places)[number]} place */
    const distance = ({ at, marked }) => Math.abs(at - tapped) / (marked ? 2.5 : 1);
    const [nearest] = [...places].sort((a, b) => distance(a) - distance(b));
    if (nearest) go(nearest.number);
  });

  const caption = in_chance
    ? tr("Chance to win, round by round")
    : tr("The score to expect, round by round");
  const mark = `● ${in_chance ? tr("Missed chance") : tr("Mistake")}`;
  const key = marks.length ? element("span", { class: "key", "aria-hidden": true }, mark) : "";
  return {
    node: element(
      "figure",
      { class: "course" },
      element("figcaption", {}, element("span", {}, caption), key),
      svg,
      element("ul", { class: "unseen" }, ...text.map((line) => element("li", {}, line))),
    ),

    /** @param {number} number Of the decision on show. */
    point(number) {
      const place = places.find((step) => step.number === number);
      here.setAttribute("d", place ? `M${place.at} ${TOP}V${BOTTOM}` : "");
    },
  };
}
