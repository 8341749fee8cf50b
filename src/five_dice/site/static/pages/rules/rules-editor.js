/** Edits house rules, showing all the while what best play averages under them. */

import { uniqueName } from "../../device/storage.js";
import { tr, trc } from "../../language/messages.js";
import { request } from "../../python/requests.js";
import { button, causeOf, element, enable, find, isEnabled, setText } from "../../ui/dom.js";
import { openOverlay } from "../../ui/overlay.js";
import { progressBar } from "../../ui/waiting.js";
import { FACTS, focusFault, onEdit, showFault } from "./form-fields.js";
import { rulesFields } from "./rules-form.js";

/**
 * @typedef {object} Editing
 * @property {string} id Of this form.
 * @property {import("../../views.js").Draft} draft It changes with the fields.
 * @property {string} key Of the saved set that is being changed, or "".
 * @property {string} was The text of that set when the form was first opened.
 * @property {import("./box-form.js").BoxEditing | null} box The one whose own form is open.
 * @property {boolean} lead They came from elsewhere, and the form says that nothing has changed yet.
 * @property {boolean} [shared] They came by a link: the form starts folded, and Save leads to the game.
 */

const UNSOLVED = tr("To play these rules without advice or review, give all three levels.");
const LEVELS_GIVEN = tr("These rules can still be played, without advice or review.");

/**
 * @param {Editing} editing
 * @param {(rules: import("../../views.js").PlayableRules) => void} onSaved Called before the form closes.
 * @returns {Promise<string>} The key that the rules were saved under, or "".
 */
export async function editRules(editing, onSaved) {
  const { draft, key, was, lead, shared } = editing;
  const overlay = openOverlay(shared ? tr("Shared rules") : trc("rules", "House rules"));
  const saveLabel = shared ? tr("Save and play") : tr("Save");
  const line = element("p", { class: "differences" });
  const form = element("div", { class: "rule-form" }, ...rulesFields(editing, refresh));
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
    const bar = progressBar(tr("Checking"));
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
    outcome.replaceChildren(text);
  }

  /** @param {Record<string, number>} levels */
  function showLevels(levels) {
    for (const level of FACTS.levels) {
      find(`[data-field="levels.${level}"] input`, form).setAttribute(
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

  /** @param {import("../../python/requests.js").RequestOptions} options */
  async function isSound(options) {
    const checked = await request("rules.check", { draft }, options);
    showFault(form, outcome, checked.fault);
    if (!checked.fault) setText(line, checked.line);
    return !checked.fault;
  }

  function refresh() {
    if (latest.draft === JSON.stringify(draft)) return;
    tell("");
    showLevels({});
    const done = run(async (options) => {
      if (!(await isSound(options))) return;
      const mean = await request("rules.mean", { draft }, options).catch(unsolved);
      tell(tr("Best play averages {points}", { points: mean }), "mean");
      showLevels(await request("rules.levels", { draft }, options).catch(unsolved));
    });
    latest = { draft: JSON.stringify(draft), done };
  }

  async function save() {
    setSaving(true);
    refresh();
    // The work on the levels would otherwise start over.
    if (lacksLevels()) await latest.done;
    if (!overlay.dialog.open) return;
    await run(async (options) => {
      // Step by step, so that only the solver's failures tell of the way round it.
      if (!(await isSound(options))) return;
      await request("rules.levels", { draft }, options).catch(unsolved);
      const saved = await request("rules.save", { draft, key, was, unique: uniqueName() }, options);
      savedAs = saved.key;
      onSaved(saved.rules);
      overlay.close();
    });
    setSaving(false);
    if (form.hidden && overlay.dialog.open && lacksLevels()) unfold();
    focusFault(form);
  }

  /** @param {boolean} saving */
  function setSaving(saving) {
    enable(saveButton, !saving);
    setText(saveButton, saving ? tr("Saving…") : saveLabel);
  }

  const saveButton = button(saveLabel, save, { class: "primary" });
  const foot = element(
    "div",
    { class: "form-foot" },
    element("div", {}, outcome, work),
    saveButton,
  );
  const summary = element("p", {}, button(tr("See or change the details"), unfold));
  const name = element("h3", { class: "shared-name" }, trc("rules", draft.name));
  form.addEventListener("input", () => setText(name, trc("rules", draft.name)));
  form.hidden = Boolean(shared);
  const said = lead ? element("p", {}, tr("Nothing changes until you save these rules.")) : "";
  overlay.content.append(...(shared ? [name, line, said, summary] : [said, line]), form, foot);
  overlay.content.classList.toggle("shared", Boolean(shared));
  onEdit(form, () => isEnabled(saveButton) && refresh());
  refresh();
  await overlay.closed;
  stopper.abort();
  return savedAs;
}
