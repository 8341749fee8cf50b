/**
 * The board while Python loads. Nothing here knows a rule: a new game is looked up in the tables
 * of `core/app/solo/first_dice.py`, and a resumed one shows the view that it last had.
 *
 * The random bytes of the first dice, and the taps made meanwhile, are in the session before they
 * are painted. Python is then given the same bytes and taps, and writes the session anew.
 */

import { FIRST_CHOICE, fetchPart } from "../../device/site-facts.js";
import { deviceStore } from "../../device/storage.js";
import { readSession, saveSession } from "../../device/tab.js";
import { shownLabel } from "../../language/box-label.js";
import { language, tr, trc } from "../../language/messages.js";
import { randomByte } from "../../python/screen.js";
import { find } from "../../ui/dom.js";

/** @import { FirstDice, GameView, PlayableRules } from "../../views.js" */

const LAST_VIEW = "last-view";
const TAP = /^(die [0-4]|box .+|level .+|act roll)$/;

/** @type {FirstDice} */
const OWN = JSON.parse(find("#first-dice").textContent ?? "");

/**
 * Await `claimTab` first. There is no view if only Python can tell what to show.
 * @param {PlayableRules} rules
 */
export async function openEarly(rules) {
  const tables = await tablesOf(rules);
  const text = readSession();
  const { taps: earlier, under, ...stored } = parse(text);
  const dealt = isDeal(stored.bytes);
  const fresh = dealt || text === null;
  /** @type {number[]} */
  const bytes = dealt ? stored.bytes : fresh ? drawBytes() : [];
  const game = fresh ? { version: 2, bytes } : stored;
  // Under other rules, a tap would be a move in a game that the player has not seen.
  const stand = Array.isArray(earlier) && under === rules.fingerprint;
  /** @type {string[]} */
  const taps = stand ? earlier.filter((tap) => TAP.test(tap)) : [];
  const base = fresh ? newView(tables, rules, bytes) : lastView(stored, rules);
  const save = () => saveSession(JSON.stringify({ ...game, taps, under: rules.fingerprint }));
  if (fresh) save();

  // What follows a roll or a box cannot be seen yet, so it cannot be tapped either.
  const waiting = () => taps.some((tap) => !tap.startsWith("die"));
  return {
    fresh,
    bytes,
    taps,
    view: () => base && withTaps(base, taps, waiting()),

    /** @param {string} tap The name of a button's data, and its value. */
    tap(tap) {
      if (!base || waiting() || !TAP.test(tap) || tap === `level ${base.level}`) return;
      taps.push(tap);
      save();
    },
  };
}

/**
 * It lies on the device, since Firefox saves too little of a tab's own storage.
 * @param {GameView} view Of the game in the session.
 * @param {PlayableRules} rules Those in force.
 */
export function cacheView(view, rules) {
  const shown = { ...view, say: "", thrown: [] };
  const text = JSON.stringify({ version: 1, of: viewKey(parse(readSession()), rules), shown });
  deviceStore.write(LAST_VIEW, view.over ? "" : text);
}

/**
 * @param {object} game
 * @param {PlayableRules} rules
 * @returns {GameView | null}
 */
function lastView(game, rules) {
  const { of, shown } = parse(deviceStore.read(LAST_VIEW));
  return of === viewKey(game, rules) ? shown : null;
}

/**
 * A view holds for one game, one choice of rules, one language, and the release that the address names.
 * @param {object} game
 * @param {PlayableRules} rules
 */
function viewKey(game, { spec, text }) {
  return JSON.stringify([game, spec.id, text, language(), import.meta.url]);
}

/**
 * @param {PlayableRules} rules
 * @returns {Promise<FirstDice | null>} None for house rules.
 */
async function tablesOf({ spec, text }) {
  if (spec.id === FIRST_CHOICE.spec.id && text === FIRST_CHOICE.text) return OWN;
  if (text) return null;
  const address = new URL(
    `../../languages/${language()}/first-dice/${spec.id}.json`,
    import.meta.url,
  );
  return fetchPart(address)
    .then((response) => response.json())
    .catch(() => null);
}

/** @param {number[]} bytes */
function facesOf(bytes) {
  return bytes.map((byte) => Number(OWN.faces[byte])).filter(Boolean);
}

function drawBytes() {
  const bytes = [];
  while (facesOf(bytes).length < OWN.view.dice.length) bytes.push(randomByte());
  return bytes;
}

/** @param {unknown} bytes */
function isDeal(bytes) {
  if (!Array.isArray(bytes)) return false;
  const sound = bytes.every((byte) => Number.isInteger(byte) && OWN.faces[byte]);
  return sound && facesOf(bytes).length === OWN.view.dice.length;
}

/**
 * @param {FirstDice | null} tables
 * @param {PlayableRules} rules
 * @param {number[]} bytes
 * @returns {GameView}
 */
function newView(tables, { spec }, bytes) {
  const faces = facesOf(bytes);
  const view = tables ? withOffers(tables, faces) : withoutOffers(spec);
  const { level } = parse(deviceStore.read("level"));
  const chosen = view.levels.find(({ id }) => id === level)?.id ?? view.level;
  const dice = faces.map((face, place) => OWN.dice[face - 1][place]);
  return { ...view, dice, level: chosen, target: spec.levels[chosen] };
}

/**
 * @param {FirstDice} tables
 * @param {number[]} faces
 */
function withOffers({ view, rows, offers, best_key }, faces) {
  const row = rows[[...faces].sort().join("")];
  const boxes = view.boxes.map((box, at) => {
    const [points, name] = offers[at][parseInt(row[at], 36)];
    return { ...box, points, name };
  });
  const { best } = parse(deviceStore.read(best_key));
  return { ...view, boxes, best: Number.isInteger(best) ? best : null };
}

/**
 * @param {PlayableRules["spec"]} spec
 * @returns {GameView}
 */
function withoutOffers(spec) {
  const blank = { filled: false, points: null, picture: "", pay: null };
  /** @type {Record<"id" | "label" | "section", string>[]} */
  const boxes = spec.boxes;
  const lines = boxes.map((box) => {
    const label = shownLabel(box, boxes, OWN.german_sheet);
    return { ...blank, id: box.id, label, name: label, upper: box.section === "upper" };
  });
  return {
    ...OWN.view,
    ...OWN.buttons[spec.throws - 1][0],
    name: trc("rules", spec.name),
    boxes: lines,
    rounds: lines.length,
    bonus: spec.bonus ? " " : "",
    extra_points: spec.extra_bonus ? 0 : null,
    note: null,
    levels: OWN.view.levels.map((level) => ({ ...level, target: spec.levels[level.id] })),
  };
}

/**
 * @param {GameView} view
 * @param {string[]} taps
 * @param {boolean} waiting
 * @returns {GameView}
 */
function withTaps(view, taps, waiting) {
  const dice = view.dice.map((die, place) => {
    const flips = taps.filter((tap) => tap === `die ${place}`).length;
    return { ...die, held: die.held !== (flips % 2 === 1) };
  });
  const buttons = OWN.buttons.find(([{ roll }]) => roll === view.roll);
  const button = waiting
    ? { can_hold: false, can_roll: false, why_off: tr("One moment…") }
    : buttons?.[dice.filter((die) => die.held).length];
  return { ...view, ...button, dice, thrown: taps.length ? [] : view.thrown };
}

/**
 * @param {string | null} text
 * @returns {Record<string, any>} Empty if it is damaged, which Python then tells of.
 */
function parse(text) {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}
