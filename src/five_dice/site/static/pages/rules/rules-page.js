/** The Rules page: choose a set, and make, save and share house rules. */

import { download } from "../../device/download.js";
import { readFile } from "../../device/file-text.js";
import { findLink, makeLink } from "../../device/links.js";
import {
  chooseRules,
  forgetChoice,
  hasHouseRules,
  rulesInForce,
  sameRules,
} from "../../device/rule-choice.js";
import { FIRST_CHOICE, fetchBuiltIn } from "../../device/site-facts.js";
import { deviceStore, uniqueName } from "../../device/storage.js";
import { request } from "../../python/requests.js";
import { leaveFor } from "../../ui/back.js";
import { button, causeOf, element, find, findAll } from "../../ui/dom.js";
import { startFrame } from "../../ui/frame.js";
import { askForLink, offerLink } from "../../ui/link-dialogs.js";
import { announce, say } from "../../ui/notices.js";
import { confirmChoice } from "../../ui/overlay.js";
import { progressBar, withProgress } from "../../ui/waiting.js";
import { promiseOfflineNews } from "../game/offline-news.js";
import { FACTS } from "./form-fields.js";
import { askForStart, paintRuleSets } from "./rule-list.js";
import { editRules } from "./rules-editor.js";
import { dropForms, storeForm, unfinishedForms } from "./unfinished.js";

/** @typedef {import("../../device/site-facts.js").RuleChoice} RuleChoice */
/** @typedef {import("../../views.js").SavedRules} SavedRules */

const FROM_ELSEWHERE = "Nothing changes until you save these rules.";

// A reload keeps the history's entry for the form that was open.
const reloadedInForm = Boolean(history.state?.opened);
startFrame();
const first = await rulesInForce();
/** @type {RuleChoice} */
let chosen = first;
let remembered = deviceStore.works();
/** @type {SavedRules[]} */
let saved = [];
const picker = /** @type {HTMLInputElement} */ (find("#rule-file"));

if (first.trouble) say(first.trouble);
paint();
find("#make").addEventListener("click", makeNew);
find("#open-file").addEventListener("click", () => picker.click());
find("#paste-link").addEventListener("click", askForLink);
picker.addEventListener("change", openFile);
addEventListener("hashchange", openLink);
addEventListener("storage", ({ key }) => (key?.includes(":house-rules:") ?? true) && listSaved());
const [latest] = unfinishedForms();
if (findLink(location.hash)) openLink();
else if (reloadedInForm && latest?.open) goOn(latest);
listSaved();

function paint(focus = document.activeElement?.getAttribute("data-set")) {
  const games = FACTS.cards.filter(({ id, game }) => id === game);
  const readyMade = games.map(({ id, name, line }) => {
    const cards = FACTS.cards.filter(({ game }) => game === id);
    cards.sort((one, other) => Number(other.id === id) - Number(one.id === id));
    const current = cards.find((card) => isChosen(card.id));
    const variants = cards.map((card) => ({
      ...{ key: `${id}/${card.id}`, name: card.variant, chosen: card === current },
      choose: () => chooseReadyMade(card.id, `${id}/${card.id}`),
    }));
    return {
      ...{ key: id, name, line: current?.line ?? line, variants, chosen: Boolean(current) },
      choose: () => chooseReadyMade(current?.id ?? id, id),
      actions: usualActions(changeChosen),
    };
  });
  const own = saved.map((set) => ({
    ...set,
    variants: [],
    chosen: Boolean(set.rules && sameRules(set.rules.spec, chosen.spec)),
    choose: set.rules && (() => chooseSaved(set.key)),
    actions: savedActions(set),
  }));
  find("#chosen").textContent = `You play by ${chosen.spec.name}.`;
  paintUnfinished();
  paintRuleSets(find("#ready-made"), readyMade);
  paintRuleSets(find("#saved"), own);
  const target = findAll("[data-set]").find((node) => node.dataset.set === focus);
  target?.focus();
  target?.closest("li")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} id Of a built-in set, or of the site's own house rules. */
function isChosen(id) {
  return id === chosen.spec.id && (!chosen.text || sameRules(chosen.spec, FIRST_CHOICE.spec));
}

function paintUnfinished() {
  const items = unfinishedForms().map((form) => {
    const back = button("Back to the form", () => goOn(form));
    const actions = [back, button("Discard", () => discard(form.id))];
    return element(
      "li",
      { class: "card" },
      element("p", {}, `“${form.draft.name}” is not saved yet.`),
      element("div", { class: "actions" }, ...actions),
    );
  });
  find("#unfinished").replaceChildren(...items);
}

/** The address asks for the chosen rules, so that a game in progress does not just go on. */
function chosenQuery() {
  return `?rules=${chosen.text ? "" : chosen.spec.id}`;
}

/** @param {() => unknown} change */
function usualActions(change) {
  const query = chosenQuery();
  return [
    element("a", { class: "button primary", href: `index.html${query}` }, "Play"),
    element("a", { class: "button", href: `help.html${query}` }, "How to play"),
    button("Edit", change),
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
    ...usualActions(() =>
      open("These rules cannot be changed", async () => ({ text }), { key, was: text }),
    ),
    button("Share", () => attempt("There is no link", () => share(set))),
    button("Save as a file", () => download(`${fileName}.toml`, file)),
    remove,
  ];
}

/**
 * @param {string} id
 * @param {string} key Of the button that keeps the focus.
 */
function chooseReadyMade(id, key) {
  attempt("Those rules cannot be chosen", async () => choose(await fetchBuiltIn(id), key));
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
  paint(key);
  announce(`${rules.spec.name} is chosen.`);
}

async function listSaved() {
  const read = async () => (hasHouseRules() ? request("rules.saved", {}) : []);
  saved = (await withProgress(find("#house-work"), read, { doing: "Reading your rules" })) ?? [];
  paint();
}

/** @param {SavedRules} set */
async function deleteSaved({ key, name, rules }) {
  const text = "Games that you played by them are kept.";
  if (!(await confirmChoice({ title: `Delete ${name}?`, text, yes: "Delete" }))) return;
  deviceStore.remove(key);
  dropForms((form) => form.key === key);
  if (rules && sameRules(rules.spec, chosen.spec)) {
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

/** @param {SavedRules} set */
async function share({ name, text }) {
  const lead = "The link holds the rules themselves, so nothing is uploaded.";
  offerLink(`Share ${name}`, lead, { title: name, url: await makeLink("rules", text) });
}

function openLink() {
  const link = findLink(location.hash);
  if (link?.kind !== "rules") return;
  const read = async () => ({ text: await link.read() });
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
    // A link leaves the address only now, as the form takes it over, so that a reload loses none.
    const draft = await source()
      .then((fields) => request("rules.start", fields))
      .finally(() => history.replaceState(history.state, "", location.pathname + location.search));
    edit({ id: uniqueName(), draft, key: "", was: "", lead: "", box: null, ...how });
  }).finally(() => node.remove());
}

/** @param {import("./unfinished.js").Unfinished} form */
function goOn(form) {
  attempt("The form cannot be opened", () => edit(form, true));
}

/** @param {string} id */
function discard(id) {
  dropForms((form) => form.id === id);
  paintUnfinished();
  find("#make").focus();
}

/**
 * @param {import("./rules-editor.js").Editing} editing
 * @param {boolean} begun Whether there is something to lose, even before the first change.
 */
async function edit(editing, begun = Boolean(editing.lead)) {
  const before = JSON.stringify(editing);
  /** @param {boolean} open */
  function store(open) {
    begun ||= JSON.stringify(editing) !== before;
    if (begun) storeForm({ ...editing, open });
  }
  const leaving = () => store(true);
  leaving();
  addEventListener("pagehide", leaving);
  document.addEventListener("visibilitychange", leaving);
  const key = await editRules(editing, choose).finally(() => {
    removeEventListener("pagehide", leaving);
    document.removeEventListener("visibilitychange", leaving);
  });
  if (!key) {
    store(false);
    paintUnfinished();
    if (begun) find("#unfinished button").focus();
    return;
  }
  // An earlier form for the same set is out of date now.
  dropForms((form) => form.id === editing.id || form.key === key);
  if (editing.shared && remembered) leaveFor(`index.html${chosenQuery()}`);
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
