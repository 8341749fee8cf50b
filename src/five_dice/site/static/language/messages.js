/**
 * Puts messages into the player's language, as `core/language.py` does. A page's modules run once
 * its messages are there, so they may call these at their top level. The worker's may not.
 */

/** @typedef {{plurals: number[], forms: Record<string, string[]>}} Catalogue */
/** @typedef {Record<string, string | number>} Slots */

const CONTEXT_END = "\x04";
const PERIOD = 100;

/** @type {Catalogue} */
let catalogue = { plurals: [], forms: {} };
/** @type {Promise<void> | undefined} */
let loading;

/** The worker is named after its page's language. */
export function language() {
  const { document, name } = /** @type {any} */ (globalThis);
  return /** @type {string} */ (document?.documentElement.lang ?? name) || "en";
}

/** @param {Catalogue} messages */
export function useMessages(messages) {
  catalogue = { ...messages, forms: { ...catalogue.forms, ...messages.forms } };
}

/** The whole catalogue. The front page shows its dice with a part of it. */
export async function loadMessages() {
  if (language() === "en") return;
  loading ??= fetch(new URL(`../languages/${language()}/messages.json`, import.meta.url))
    .then((response) => response.json())
    .then(useMessages);
  return loading;
}

/**
 * @param {string} key
 * @param {number} count
 * @returns {string} Empty if there is no translation.
 */
export function lookUp(key, count) {
  const forms = Object.hasOwn(catalogue.forms, key) ? catalogue.forms[key] : [""];
  const place = count < PERIOD ? count : PERIOD + (count % PERIOD);
  return forms[catalogue.plurals[place]] ?? forms[0];
}

/**
 * A slot that is not given stays as it is.
 * @param {string} message
 * @param {Slots} slots
 */
export function tr(message, slots = {}) {
  return filled(lookUp(message, 1) || message, slots);
}

/**
 * For words that mean something else elsewhere.
 * @param {string} context
 * @param {string} message
 * @param {Slots} slots
 */
export function trc(context, message, slots = {}) {
  return filled(lookUp(context + CONTEXT_END + message, 1) || message, slots);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count Chooses the form, and fills the slot of that name.
 * @param {Slots} slots
 */
export function trn(one, many, count, slots = {}) {
  const text = lookUp(one, count) || (count === 1 ? one : many);
  return filled(text, { ...slots, count: numberText(count) });
}

/** @param {number} number */
export function numberText(number, decimals = 0) {
  const [whole, fraction] = number.toFixed(decimals).split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, lookUp(`thousands${CONTEXT_END}`, 1) || ",");
  return fraction ? grouped + (lookUp(`decimal${CONTEXT_END}`, 1) || ".") + fraction : grouped;
}

/**
 * As the player's region writes it, if the browser names one for the page's language.
 * @param {Date | string | number} time
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dateText(time, parts = { dateStyle: "medium" }) {
  const regional = navigator.languages.find((tag) => tag.startsWith(`${language()}-`));
  return new Date(time).toLocaleString(regional ?? language(), parts);
}

/**
 * @param {string} text
 * @param {Slots} slots
 */
function filled(text, slots) {
  return text.replace(/\{(\w+)\}/g, (slot, name) => String(slots[name] ?? slot));
}
