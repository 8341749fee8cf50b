/** Labelled controls that write straight into a draft. */

import { shownLabel } from "../../language/box-label.js";
import { element, find, findAll } from "../../ui/dom.js";

/**
 * From `site/page_values.py`.
 * @type {{
 *   cards: import("../../views.js").RuleCard[],
 *   ways: import("../../views.js").WayChoice[],
 *   levels: string[],
 *   fileTooLarge: string,
 *   germanSheet: string,
 * } & Record<`most${"Throws" | "Steps" | "Boxes" | "Ways"}` | `longest${"Name" | "Label"}` | "largestFile", number>}
 */
export const FACTS = JSON.parse(find("#facts").textContent ?? "");

/**
 * @param {string} label
 * @param {any} holder
 * @param {string | number} key
 * @param {import("../../ui/dom.js").Attributes} attributes
 * @param {string} shown While the field holds this, the draft keeps what it had.
 */
export function textField(label, holder, key, attributes = {}, shown = holder[key]) {
  const stored = holder[key];
  const input = element("input", { type: "text", autocomplete: "off", ...attributes });
  input.value = shown;
  input.addEventListener(
    "input",
    () => (holder[key] = input.value === shown ? stored : input.value),
  );
  return labelled(label, input);
}

/**
 * A built-in name is shown translated. Unless the player changes it, the draft keeps the English.
 * @param {string} label
 * @param {any} holder
 * @param {string} key
 * @param {string} shown
 * @param {number} maxlength
 */
export function nameField(label, holder, key, shown, maxlength) {
  return named(key, textField(label, holder, key, { maxlength }, shown));
}

/**
 * As the sheet will show it.
 * @param {{id: string, label: string}} box
 * @param {{label: string}[]} boxes All of the sheet's.
 */
export function boxLabel(box, boxes) {
  return shownLabel(box, boxes, FACTS.germanSheet);
}

/**
 * The core checks the number, so it is kept as typed.
 * @param {string} label
 * @param {any} holder
 * @param {string | number} key
 */
export function numberField(label, holder, key) {
  return textField(label, holder, key, { inputmode: "numeric", maxlength: 6 });
}

/**
 * @param {string} label
 * @param {any} holder
 * @param {string} key
 * @param {string[][]} options Each a value and its words.
 * @param {() => void} [picked]
 */
export function choiceField(label, holder, key, options, picked) {
  const items = options.map(([value, words]) => element("option", { value }, words));
  const select = element("select", {}, ...items);
  select.value = holder[key];
  select.addEventListener("change", () => {
    holder[key] = select.value;
    picked?.();
  });
  return labelled(label, select);
}

let fields = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function labelled(label, control) {
  control.id = `field-${fields++}`;
  return element("div", { class: "field" }, element("label", { for: control.id }, label), control);
}

/**
 * @param {string} field As the core's faults name it.
 * @param {HTMLElement} node A labelled control.
 */
export function named(field, node) {
  node.dataset.field = field;
  return node;
}

/**
 * Marks the field that is at fault, and no other, and words the fault in `outcome`.
 * @param {HTMLElement} form
 * @param {HTMLElement} outcome
 * @param {import("../../views.js").FormFault | null} fault
 */
export function showFault(form, outcome, fault) {
  for (const control of findAll("[aria-invalid]", form)) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  if (!fault) return;
  const field = findAll("[data-field]", form).find(({ dataset }) => dataset.field === fault.field);
  const label = field ? element("strong", {}, find("label", field).textContent ?? "") : "";
  outcome.id ||= `fault-${fields++}`;
  outcome.className = "outcome fault";
  outcome.replaceChildren(label, " ", fault.text);
  if (!field) return;
  const control = find("input, select", field);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", outcome.id);
}

/** @param {HTMLElement} form */
export function focusFault(form) {
  findAll("[aria-invalid]", form)[0]?.focus();
}

/** @param {(Node | string)[]} parts */
export function row(...parts) {
  return element("div", { class: "fields" }, ...parts);
}

/**
 * @param {string} legend
 * @param {(Node | string)[]} parts
 */
export function group(legend, ...parts) {
  return element("fieldset", {}, element("legend", {}, legend), ...parts);
}

/**
 * Acts once typing pauses.
 * @param {HTMLElement} form
 * @param {() => void} act
 */
export function onEdit(form, act) {
  let timer = 0;
  for (const kind of ["input", "change"]) {
    form.addEventListener(kind, ({ target }) => {
      if (kind === "change" && target instanceof HTMLInputElement) return;
      clearTimeout(timer);
      timer = setTimeout(() => form.isConnected && act(), 250);
    });
  }
}
