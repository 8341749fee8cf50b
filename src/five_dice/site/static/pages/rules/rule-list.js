/** A list of rule sets. Only a set's button chooses it; it then shows its variants and actions. */

import { tr, trn } from "../../language/messages.js";
import { button, element } from "../../ui/dom.js";
import { openOverlay } from "../../ui/overlay.js";

/**
 * @typedef {object} Choice
 * @property {string} key
 * @property {string} name
 * @property {boolean} chosen
 * @property {(() => unknown) | null} choose Null if the set cannot be played.
 */

/** @typedef {Choice & {line: string, variants: Choice[], actions: Node[]}} Listed */

/**
 * @param {HTMLElement} list
 * @param {Listed[]} sets
 */
export function paintRuleSets(list, sets) {
  list.replaceChildren(...sets.map(item));
}

/**
 * @template {{name: string}} Start
 * @param {Start[]} starts
 * @returns {Promise<Start | undefined>}
 */
export async function askForStart(starts) {
  const { dialog, content, closed } = openOverlay(tr("Start from"), { small: true });
  const buttons = starts.map(({ name }, at) => button(name, () => dialog.close(String(at))));
  content.append(element("div", { class: "starts" }, ...buttons));
  await closed;
  return starts[parseInt(dialog.returnValue)];
}

/** @param {Listed} set */
function item({ key, name, line, chosen, choose, variants, actions }) {
  const state = { "data-set": key, "aria-pressed": chosen, "aria-disabled": !choose };
  const label = {
    "aria-label": chosen
      ? tr("Chosen: {rules}", { rules: name })
      : tr("Choose {rules}", { rules: name }),
  };
  const pick = button(chosen ? tr("Chosen") : tr("Choose"), () => choose?.(), {
    ...state,
    ...label,
  });
  const more =
    !chosen && variants[1] ? trn("{count} variant", "{count} variants", variants.length) : "";
  const title = [element("strong", {}, name), " ", element("span", { class: "more" }, more)];
  return element(
    "li",
    { class: "card" },
    element("div", { class: "set-head" }, element("span", {}, ...title), pick),
    element("small", {}, line),
    chosen && variants[1] ? variantButtons(name, variants) : "",
    chosen || !choose ? element("div", { class: "actions" }, ...actions) : "",
  );
}

/**
 * @param {string} game
 * @param {Choice[]} variants
 */
function variantButtons(game, variants) {
  const buttons = variants.map(({ key, name, chosen, choose }) =>
    button(name, () => choose?.(), { "data-set": key, "aria-pressed": chosen }),
  );
  const group = {
    class: "variants",
    role: "group",
    "aria-label": tr("Variants of {rules}", { rules: game }),
  };
  return element("div", group, ...buttons);
}
