/** Edits house rules, showing all the while what best play averages under them. */

import { uniqueName } from "../../device/storage.js";
import { request } from "../../python/requests.js";
import { button, causeOf, element, enable, find, isEnabled, setText } from "../../ui/dom.js";
import { openOverlay } from "../../ui/overlay.js";
import { progressBar } from "../../ui/waiting.js";
import { FACTS, onEdit } from "./form-fields.js";
import { rulesFields } from "./rules-form.js";

/**
 * @typedef {object} Editing
 * @property {import("../../views.js").Draft} draft It changes with the fields.
 * @property {string} key Of the saved set that is being changed, or "".
 * @property {string} lead What to say above the form.
 * @property {boolean} [shared] They came by a link: the form starts folded, and Keep leads to the game.
 */

const UNSOLVED = "To play these rules without advice or review, give all three levels.";
const LEVELS_GIVEN = "These rules can still be played, without advice or review.";

/**
 * @param {Editing} editing
 * @param {(rules: import("../../views.js").PlayableRules) => void} onSaved Called before the form closes.
 * @returns {Promise<string>} The key that the rules were saved under, or "".
 */
export async function editRules({ draft, key, lead, shared }, onSaved) {
  const overlay = openOverlay(shared ? "Shared rules" : "House rules");
  const keepLabel = shared ? "Keep and play" : "Keep";
  const line = element("p", { class: "differences" });
  const form = element("div", { class: "rule-form" }, ...rulesFields(draft, refresh));
  const outcome = element("p", { role: "status", class: "outcome" });
  const work = element("div");
  let stopper = new AbortController();
  let savedAs = "";
  let latest = { draft: "", done: Promise.resolve() };

  /**
   * Only the latest job runs, and only it may speak.
   * @param {(options: import("../../python/requests.js").RequestOptions) => Promise<void>} job
   */
  async function run(job) {
    stopper.abort();
    const { signal } = (stopper = new AbortController());
    const bar = progressBar("Checking");
    work.replaceChildren(bar.node);
    try {
      await job({ signal, onProgress: bar.update });
    } catch (error) {
      if (!signal.aborted) tell(causeOf(error), "fault");
    }
    bar.node.remove();
  }

  /** @param {string} text */
  function tell(text, kind = "") {
    outcome.className = `outcome ${kind}`;
    setText(outcome, text);
  }

  /** @param {Record<string, number>} levels */
  function showLevels(levels) {
    for (const level of FACTS.levels) {
      find(`[data-level=${level}] input`, form).setAttribute(
        "placeholder",
        `${levels[level] ?? ""}`,
      );
    }
  }

  function lacksLevels() {
    return Object.values(draft.levels).some((target) => !target.trim());
  }

  /**
   * @param {unknown} error Of the solver.
   * @returns {never}
   */
  function unsolved(error) {
    const way = lacksLevels() ? UNSOLVED : LEVELS_GIVEN;
    throw new Error(`${causeOf(error).replace(/\.?$/, ".")} ${way}`);
  }

  function unfold() {
    form.hidden = false;
    summary.remove();
    find("input", form).focus();
  }

  function refresh() {
    if (latest.draft === JSON.stringify(draft)) return;
    tell("");
    showLevels({});
    const done = run(async (options) => {
      setText(line, (await request("rules.check", { draft }, options)).line);
      const mean = await request("rules.mean", { draft }, options).catch(unsolved);
      tell(`Best play averages ${mean}`, "mean");
      showLevels(await request("rules.levels", { draft }, options).catch(unsolved));
    });
    latest = { draft: JSON.stringify(draft), done };
  }

  async function keep() {
    setKeeping(true);
    refresh();
    // The work on the levels would otherwise start over.
    if (lacksLevels()) await latest.done;
    if (!overlay.dialog.open) return;
    await run(async (options) => {
      // Step by step, so that only the solver's failures tell of the way round it.
      await request("rules.check", { draft }, options);
      await request("rules.levels", { draft }, options).catch(unsolved);
      const saved = await request("rules.save", { draft, key, unique: uniqueName() }, options);
      savedAs = saved.key;
      onSaved(saved.rules);
      overlay.close();
    });
    setKeeping(false);
    if (form.hidden && overlay.dialog.open && lacksLevels()) unfold();
  }

  /** @param {boolean} keeping */
  function setKeeping(keeping) {
    enable(keepButton, !keeping);
    setText(keepButton, keeping ? "Keeping…" : keepLabel);
  }

  const keepButton = button(keepLabel, keep, { class: "primary" });
  const foot = element(
    "div",
    { class: "form-foot" },
    element("div", {}, outcome, work),
    keepButton,
  );
  const summary = element("p", {}, button("See or change the details", unfold));
  const name = element("h3", { class: "shared-name" }, draft.name);
  form.addEventListener("input", () => setText(name, draft.name));
  form.hidden = Boolean(shared);
  const said = lead && element("p", {}, lead);
  overlay.content.append(...(shared ? [name, line, said, summary] : [said, line]), form, foot);
  overlay.content.classList.toggle("shared", Boolean(shared));
  onEdit(form, () => isEnabled(keepButton) && refresh());
  refresh();
  await overlay.closed;
  stopper.abort();
  return savedAs;
}
