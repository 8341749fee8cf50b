/** Edits house rules, showing all the while what best play averages under them. */

import { startCoach } from "../../python/coach.js";
import { button, causeOf, element, enable, find, isEnabled, setText } from "../../ui/dom.js";
import { openOverlay } from "../../ui/overlay.js";
import { progressBar } from "../../ui/waiting.js";
import { FACTS, onEdit } from "./form-fields.js";
import { keepRules } from "./kept-rules.js";
import { rulesFields } from "./rules-form.js";

/**
 * @typedef {object} Editing
 * @property {import("../../views.js").Draft} draft It changes with the fields.
 * @property {string} key Of the kept set that is being changed, or "".
 * @property {string} lead What to say above the form.
 */

const UNSOLVED = "To play these rules without advice or review, give all three levels.";

/**
 * @param {Editing} editing
 * @returns {Promise<string>} The key that the rules were kept under, or "".
 */
export async function editRules({ draft, key, lead }) {
  const overlay = openOverlay("House rules");
  const line = element("p", { class: "differences" });
  const form = element("div", { class: "rule-form" }, ...rulesFields(draft, refresh));
  const outcome = element("p", { role: "status", class: "outcome" });
  const work = element("div");
  let stopper = new AbortController();
  let keptAs = "";
  let latest = { draft: "", done: Promise.resolve() };

  /**
   * Only the latest job runs, and only it may speak.
   * @param {(options: import("../../python/coach.js").AskOptions) => Promise<void>} job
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

  function refresh() {
    if (latest.draft === JSON.stringify(draft)) return;
    tell("");
    showLevels({});
    const done = run(async (options) => {
      /** @param {string} name */
      const ask = (name) => startCoach().ask(`rules.${name}`, { draft }, options);
      setText(line, (await ask("check")).line);
      const mean = await ask("mean").catch((error) => {
        throw new Error(`${causeOf(error).replace(/\.?$/, ".")} ${UNSOLVED}`);
      });
      tell(`Best play averages ${mean}`, "mean");
      showLevels(await ask("levels"));
    });
    latest = { draft: JSON.stringify(draft), done };
  }

  async function keep() {
    setKeeping(true);
    refresh();
    // The work on the levels would otherwise start over.
    if (Object.values(draft.levels).includes("")) await latest.done;
    if (!overlay.dialog.open) return;
    await run(async (options) => {
      keptAs = await keepRules(draft, key, options);
      overlay.close();
    });
    setKeeping(false);
  }

  /** @param {boolean} keeping */
  function setKeeping(keeping) {
    enable(keepButton, !keeping);
    setText(keepButton, keeping ? "Keeping…" : "Keep");
  }

  const keepButton = button("Keep", keep, { class: "primary" });
  const foot = element(
    "div",
    { class: "form-foot" },
    element("div", {}, outcome, work),
    keepButton,
  );
  overlay.content.append(lead && element("p", {}, lead), line, form, foot);
  onEdit(form, () => isEnabled(keepButton) && refresh());
  refresh();
  await overlay.closed;
  stopper.abort();
  return keptAs;
}
