/**
 * Which language: that of `?lang=`, else the last choice, else the browser's, else English.
 *
 * Every page runs this at the top of its head, so that its translation is on its way while the
 * rest arrives. An address is the same in every language.
 */

const KEY = "five-dice:language";
const root = document.documentElement;
const OFFERED = root.dataset.languages?.split(" ") ?? [];

const asked = offered(new URLSearchParams(location.search).get("lang"));
root.lang = [asked, remembered(), ...navigator.languages].map(offered).find(Boolean) ?? "en";

/** Null in English, which the page itself is written in. */
export const translation = root.lang === "en" ? null : fetchTranslation(root.lang);
root.toggleAttribute("data-translating", Boolean(translation));
if (asked) Promise.resolve(translation ?? true).then((had) => (had ? keep(asked) : doWithout()));

/**
 * @param {string} tag
 * @returns {Promise<import("./page.js").Translation | null>} Null if it cannot be had.
 */
export async function fetchTranslation(tag) {
  const address = new URL(`../languages/${tag}/${root.dataset.name}.json`, import.meta.url);
  return fetch(address)
    .then((response) => response.json())
    .catch(() => null);
}

/**
 * @param {string} tag
 * @returns {URL} This page's address. It names the language if the device cannot remember it.
 */
export function chooseLanguage(tag) {
  const address = new URL(location.href);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, language: tag }));
    address.searchParams.delete("lang"); // or Back, or a reload, would undo a later choice
  } catch {
    address.searchParams.set("lang", tag);
  }
  return address;
}

/** @param {string} tag */
function keep(tag) {
  history.replaceState(history.state, "", chooseLanguage(tag));
}

/** A language that cannot be fetched must not replace one that is on the device. */
function doWithout() {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  location.replace(address);
}

function remembered() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "").language;
  } catch {
    return null;
  }
}

/** @param {unknown} wanted Such as "de-AT", for which "de" will do. */
function offered(wanted) {
  const tag = String(wanted).toLowerCase().replace("_", "-");
  const exact = OFFERED.find((one) => one.toLowerCase() === tag);
  return exact ?? OFFERED.find((one) => one.split("-")[0] === tag.split("-")[0]);
}
