/** The forms that are half made. Each outlasts a reload, until it is saved or discarded. */

import { deviceStore } from "../../device/storage.js";

/** @typedef {import("./rules-editor.js").Editing & {open: boolean}} Unfinished */

/** The format is that of `core/app/stored/rules_form.py`. */
const KEY = "rules-form";
const VERSION = 1;

/** @type {Unfinished[] | null} Those that storage has refused. */
let refused = null;

/** @returns {Unfinished[]} The latest first. */
export function unfinishedForms() {
  try {
    const { version, forms } = JSON.parse(deviceStore.read(KEY) ?? "");
    /** @param {Unfinished} form */
    const isWhole = (form) => form?.draft?.boxes?.length;
    return refused ?? (version === VERSION ? forms.filter(isWhole) : []);
  } catch {
    return refused ?? [];
  }
}

/** @param {Unfinished} form It replaces its earlier state, and any form that is just like it. */
export function storeForm(form) {
  /** @param {Unfinished} one */
  const content = ({ key, draft, box }) => JSON.stringify([key, draft, box]);
  const others = unfinishedForms().filter(
    (it) => it.id !== form.id && content(it) !== content(form),
  );
  write([form, ...others]);
}

/** @param {(form: Unfinished) => boolean} isMeant */
export function dropForms(isMeant) {
  write(unfinishedForms().filter((form) => !isMeant(form)));
}

/** @param {Unfinished[]} forms */
function write(forms) {
  const text = forms.length ? JSON.stringify({ version: VERSION, forms }) : "";
  refused = deviceStore.write(KEY, text) ? null : forms;
}
