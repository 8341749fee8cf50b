/** The Rules page: choose a set, and make, keep and share house rules. */

import { download } from "../../device/download.js";
import { readFile } from "../../device/file-text.js";
import {
  chooseRules,
  forgetChoice,
  hasHouseRules,
  rulesInForce,
} from "../../device/rule-choice.js";
import { FIRST_CHOICE, fetchBuiltIn } from "../../device/site-facts.js";
import { deviceStore } from "../../device/storage.js";
import { request } from "../../python/requests.js";
import { leaveFor } from "../../ui/back.js";
import { button, causeOf, element, find, findAll } from "../../ui/dom.js";
import { startFrame } from "../../ui/frame.js";
import { announce, say } from "../../ui/notices.js";
import { confirmChoice } from "../../ui/overlay.js";
import { progressBar, withProgress } from "../../ui/waiting.js";
import { promiseOfflineNews } from "../game/offline-news.js";
import { FACTS } from "./form-fields.js";
import { hasRules, offerLink, textInLink } from "./rule-links.js";
import { askForStart, paintRuleSets } from "./rule-list.js";
import { editRules } from "./rules-editor.js";

/** @typedef {import("../../device/site-facts.js").RuleChoice} RuleChoice */
/** @typedef {import("../../views.js").SavedRules} SavedRules */

const FROM_ELSEWHERE = "Nothing changes until you keep these rules.";

startFrame();
const first = await rulesInForce();
/** @type {RuleChoice} */
let chosen = first;
let remembered = deviceStore.works();
/** @type {SavedRules[]} */
let saved = [];
/** @type {import("./rules-editor.js").Editing | null} */
let unfinished = null;
const picker = /** @type {HTMLInputElement} */ (find("#rule-file"));

if (first.trouble) say(first.trouble);
// The player's own sets come first, and must not push the others from under a finger.
find("#below-saved").hidden = hasHouseRules();
paint();
find("#make").addEventListener("click", makeNew);
find("#go-on").addEventListener("click", () => unfinished && edit(unfinished));
find("#open-file").addEventListener("click", () => picker.click());
picker.addEventListener("change", openFile);
addEventListener("hashchange", openLink);
addEventListener("storage", ({ key }) => (key?.includes(":house-rules:") ?? true) && listSaved());
openLink();
listSaved();

function paint(focus = document.activeElement?.getAttribute("data-set")) {
  const readyMade = FACTS.cards.map(({ id, name, line }) => ({
    ...{ key: id, name, line, actions: usualActions(changeChosen) },
    chosen: id === chosen.spec.id && (!chosen.text || chosen.text === FIRST_CHOICE.text),
    choose: () => attempt("Those rules cannot be chosen", () => chooseReadyMade(id)),
  }));
  const own = saved.map((set) => ({
    ...set,
    chosen: set.rules?.text === chosen.text,
    choose: set.rules && (() => chooseSaved(set.key)),
    actions: savedActions(set),
  }));
  find("#chosen").textContent = chosen.spec.name;
  paintRuleSets(find("#ready-made"), readyMade);
  paintRuleSets(find("#saved"), own);
  const target = findAll("[data-set]").find((node) => node.dataset.set === focus);
  target?.focus();
  target?.parentElement?.scrollIntoView({ block: "nearest" });
}

/** @param {() => unknown} change */
function usualActions(change) {
  // Where the choice cannot be stored, the address carries it.
  const query = remembered || chosen.text ? "" : `?rules=${chosen.spec.id}`;
  return [
    element("a", { class: "button primary", href: `./${query}` }, "Play"),
    element("a", { class: "button", href: `help.html${query}` }, "How to play"),
    button("Change", change),
  ];
}

/** @param {SavedRules} set */
function savedActions(set) {
  const { key, name, text, file } = set;
  const remove = button("Delete", () => deleteSaved(set), { class: "danger" });
  if (!set.rules) return [remove];
  const fileName =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "house-rules";
  return [
    ...usualActions(() => open("These rules cannot be changed", async () => ({ text }), { key })),
    button("Share", () => attempt("There is no link", () => offerLink(name, text))),
    button("Save as a file", () => download(`${fileName}.toml`, file)),
    remove,
  ];
}

/** @param {string} id */
async function chooseReadyMade(id) {
  choose(await fetchBuiltIn(id), id);
}

/** @param {string} key */
function chooseSaved(key) {
  const rules = saved.find((set) => set.key === key)?.rules;
  if (rules) choose(rules, key);
}

/**
 * @param {RuleChoice} rules
 * @param {string} [key]
 */
function choose(rules, key) {
  chosen = rules;
  remembered = chooseRules(rules);
  if (!remembered) say("This browser's storage is blocked or full, so it will forget your choice.");
  history.replaceState(history.state, "", location.pathname); // or a reload would choose again
  paint(key);
  announce(`${rules.spec.name} is chosen.`);
}

async function listSaved() {
  const read = () =>
    (hasHouseRules() ? request("rules.saved", {}) : Promise.resolve([])).finally(
      () => (find("#below-saved").hidden = false),
    );
  saved = (await withProgress(find("#house-work"), read, { doing: "Reading your rules" })) ?? [];
  paint();
}

/** @param {SavedRules} set */
async function deleteSaved({ key, name, rules }) {
  const text = "Games that you played by them are kept.";
  if (!(await confirmChoice({ title: `Delete ${name}?`, text, yes: "Delete" }))) return;
  deviceStore.remove(key);
  if (rules?.text === chosen.text) {
    forgetChoice();
    chosen = FIRST_CHOICE;
  }
  await listSaved();
  find("#make").focus();
  announce(`${name} is deleted. ${chosen.spec.name} is chosen.`);
}

function changeChosen() {
  open("The form cannot be opened", async () => ({ rules: chosen.spec }));
}

async function makeNew() {
  const start = await askForStart([
    ...FACTS.cards.map(({ id, name }) => ({ name, load: () => fetchBuiltIn(id) })),
    ...saved.flatMap(({ name, rules }) => (rules ? [{ name, load: async () => rules }] : [])),
  ]);
  if (!start) return;
  open("The form cannot be opened", async () => ({ rules: (await start.load()).spec }));
}

function openFile() {
  const [file] = picker.files ?? [];
  if (!file) return;
  const read = async () => {
    if (file.size > FACTS.largestFile) throw new Error(FACTS.fileTooLarge);
    return { text: await readFile(file), name: file.name.replace(/\.[^.]*$/, "") };
  };
  open(`${file.name} cannot be opened`, read, { lead: FROM_ELSEWHERE }).finally(
    () => (picker.value = ""),
  );
}

function openLink() {
  if (!hasRules()) return;
  const fragment = location.hash;
  history.replaceState(history.state, "", location.pathname + location.search);
  const read = async () => ({ text: await textInLink(fragment) });
  promiseOfflineNews();
  open("The link cannot be opened", read, { lead: FROM_ELSEWHERE, shared: true });
}

/**
 * @param {string} failure
 * @param {() => Promise<import("../../views.js").Requests["rules.start"]["fields"]>} source What `rules.start` makes a draft of.
 * @param {Partial<import("./rules-editor.js").Editing>} how
 */
function open(failure, source, how = {}) {
  if (document.querySelector("#opening")) return Promise.resolve();
  const { node } = progressBar("Opening the rules");
  node.id = "opening";
  document.body.append(node);
  return attempt(failure, async () => {
    const draft = await request("rules.start", await source());
    edit({ draft, key: "", lead: "", ...how });
  }).finally(() => node.remove());
}

/** @param {import("./rules-editor.js").Editing} editing */
async function edit(editing) {
  const before = JSON.stringify(editing.draft);
  // The form has its own entry in the history, so this one must lose its `?rules=` now.
  if (remembered) history.replaceState(history.state, "", location.pathname);
  const key = await editRules(editing, choose);
  const worthKeeping = editing.lead || JSON.stringify(editing.draft) !== before;
  if (!key && worthKeeping) unfinished = editing;
  if (key && unfinished === editing) unfinished = null;
  find("#go-on").hidden = !unfinished;
  if (unfinished === editing) find("#go-on").focus();
  if (!key) return;
  if (editing.shared && remembered) leaveFor("./");
  await listSaved();
  paint(key);
  announce(`${chosen.spec.name} is chosen.`);
}

/**
 * @param {string} failure
 * @param {() => Promise<unknown>} act
 */
async function attempt(failure, act) {
  try {
    await act();
  } catch (error) {
    say(`${failure}: ${causeOf(error)}.`).scrollIntoView({ block: "nearest" });
  }
}
