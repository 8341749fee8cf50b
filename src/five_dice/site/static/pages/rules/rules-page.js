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
import { tr, trc } from "../../language/messages.js";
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
/** @typedef {(cause: string) => string} Failure Puts a cause into a whole sentence. */

/** @type {Failure} */
const cannotOpen = (cause) => tr("These rules cannot be opened: {cause}.", { cause });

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
    name: trc("rules", set.name),
    variants: [],
    chosen: Boolean(set.rules && sameRules(set.rules.spec, chosen.spec)),
    choose: set.rules && (() => chooseSaved(set.key)),
    actions: savedActions(set),
  }));
  find("#chosen").textContent = tr("You play by {rules}.", {
    rules: trc("rules", chosen.spec.name),
  });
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
    const back = button(tr("Back to the form"), () => goOn(form));
    const actions = [back, button(tr("Discard"), () => discard(form.id))];
    return element(
      "li",
      { class: "card" },
      element("p", {}, tr("“{rules}” is not saved yet.", { rules: trc("rules", form.draft.name) })),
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
    element("a", { class: "button primary", href: `index.html${query}` }, tr("Play")),
    element("a", { class: "button", href: `help.html${query}` }, tr("How to play")),
    button(tr("Edit"), change),
  ];
}

/** @param {SavedRules} set */
function savedActions(set) {
  const { key, name, text, file } = set;
  const remove = button(tr("Delete"), () => deleteSaved(set), { class: "danger" });
  if (!set.rules) return [remove];
  /** @type {Failure} */
  const noLink = (cause) => tr("There is no link: {cause}.", { cause });
  const fileName =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "house-rules";
  return [
    ...usualActions(() => open(async () => ({ text }), { key, was: text })),
    button(tr("Share"), () => attempt(() => share(set), noLink)),
    button(tr("Save as a file"), () => download(`${fileName}.toml`, file)),
    remove,
  ];
}

/**
 * @param {string} id
 * @param {string} key Of the button that keeps the focus.
 */
function chooseReadyMade(id, key) {
  attempt(async () => choose(await fetchBuiltIn(id), key));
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
  if (!remembered)
    say(tr("This browser's storage is blocked or full, so it will forget your choice."));
  paint(key);
  announce(chosenText());
}

function chosenText() {
  return tr("Chosen: {rules}", { rules: trc("rules", chosen.spec.name) });
}

async function listSaved() {
  const read = async () => (hasHouseRules() ? request("rules.saved", {}) : []);
  saved =
    (await withProgress(find("#house-work"), read, { doing: tr("Reading your rules") })) ?? [];
  paint();
}

/** @param {SavedRules} set */
async function deleteSaved({ key, name, rules }) {
  const slots = { rules: trc("rules", name) };
  const text = tr("Games that you played by them are kept.");
  if (!(await confirmChoice({ title: tr("Delete {rules}?", slots), text, yes: tr("Delete") })))
    return;
  deviceStore.remove(key);
  dropForms((form) => form.key === key);
  if (rules && sameRules(rules.spec, chosen.spec)) {
    forgetChoice();
    chosen = FIRST_CHOICE;
  }
  await listSaved();
  find("#make").focus();
  announce(`${tr("{rules} is deleted.", slots)} ${chosenText()}`);
}

function changeChosen() {
  open(async () => ({ rules: chosen.spec }));
}

async function makeNew() {
  const start = await askForStart([
    ...FACTS.cards.map(({ id, name }) => ({ name, load: () => fetchBuiltIn(id) })),
    ...saved.flatMap(({ name, rules }) =>
      rules ? [{ name: trc("rules", name), load: async () => rules }] : [],
    ),
  ]);
  if (!start) return;
  open(async () => ({ rules: (await start.load()).spec }));
}

function openFile() {
  const [file] = picker.files ?? [];
  if (!file) return;
  const read = async () => {
    if (file.size > FACTS.largestFile) throw new Error(FACTS.fileTooLarge);
    return { text: await readFile(file), name: file.name.replace(/\.[^.]*$/, "") };
  };
  /** @type {Failure} */
  const failure = (cause) => tr("{file} cannot be opened: {cause}.", { file: file.name, cause });
  open(read, { lead: true }, failure).finally(() => (picker.value = ""));
}

/** @param {SavedRules} set */
async function share({ name, text }) {
  const lead = tr("The link holds the rules themselves, so nothing is uploaded.");
  const title = trc("rules", name);
  offerLink(tr("Share {rules}", { rules: title }), lead, {
    title,
    url: await makeLink("rules", text),
  });
}

function openLink() {
  const link = findLink(location.hash);
  if (link?.kind !== "rules") return;
  const read = async () => ({ text: await link.read() });
  promiseOfflineNews();
  /** @type {Failure} */
  const failure = (cause) => tr("The link cannot be opened: {cause}.", { cause });
  open(read, { lead: true, shared: true }, failure);
}

/**
 * @param {() => Promise<import("../../views.js").Requests["rules.start"]["fields"]>} source What `rules.start` makes a draft of.
 * @param {Partial<import("./rules-editor.js").Editing>} how
 */
function open(source, how = {}, failure = cannotOpen) {
  if (document.querySelector("#opening")) return Promise.resolve();
  const { node } = progressBar(tr("Opening the rules"));
  node.id = "opening";
  document.body.append(node);
  return attempt(async () => {
    // A link leaves the address only now, as the form takes it over, so that a reload loses none.
    const draft = await source()
      .then((fields) => request("rules.start", fields))
      .finally(() => history.replaceState(history.state, "", location.pathname + location.search));
    edit({ id: uniqueName(), draft, key: "", was: "", lead: false, box: null, ...how });
  }, failure).finally(() => node.remove());
}

/** @param {import("./unfinished.js").Unfinished} form */
function goOn(form) {
  attempt(() => edit(form, true));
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
  announce(chosenText());
}

/** @param {() => Promise<unknown>} act */
async function attempt(act, failure = cannotOpen) {
  try {
    await act();
  } catch (error) {
    say(failure(causeOf(error))).scrollIntoView({ block: "nearest" });
  }
}
