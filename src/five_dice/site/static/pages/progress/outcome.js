/** Says what came of an export, an import or an erase, where it can be seen. */

import { tr, trn } from "../../language/messages.js";
import { button, element, find, withNodes } from "../../ui/dom.js";
import { confirmChoice } from "../../ui/overlay.js";
import { LONGEST_DRAFT, selectLine, setTypedText, typedText } from "./typing.js";

/** @import { ImportNote } from "../../views.js" */

const NOTES_IN_VIEW = 4;
const LONGEST_QUOTE = 200;

/** @param {string} place The part of the page whose button was pressed. */
export function tellUnder(place) {
  const outcome = find("#outcome");
  if (outcome.parentElement === find(place)) return;
  outcome.replaceChildren();
  find(place).append(outcome);
}

/**
 * @param {string} said
 * @param {Node[]} more
 */
export function tell(said, ...more) {
  const outcome = find("#outcome");
  outcome.replaceChildren(element("p", {}, said), ...more);
  outcome.scrollIntoView({ block: "nearest" });
}

/**
 * Reviews in the background make the page grow above an outcome that is being read.
 * @param {() => void} change
 */
export function holdingOutcomeStill(change) {
  const outcome = find("#outcome");
  const { top, bottom } = outcome.getBoundingClientRect();
  change();
  if (outcome.firstChild && bottom > 0 && top < innerHeight) {
    scrollBy(0, outcome.getBoundingClientRect().top - top);
  }
}

/**
 * Faults come first. Each note about a line shows it, and leads to it.
 * @param {ImportNote[]} notes
 * @param {string[]} lines Of what was read.
 * @returns {Node[]}
 */
export function noteList(notes, lines) {
  const editable = lines.reduce((size, line) => size + line.length, 0) <= LONGEST_DRAFT;
  const rank = (/** @type {ImportNote} */ note) => (note.fault ? 0 : note.line ? 1 : 2);
  const items = [...notes]
    .sort((one, other) => rank(one) - rank(other))
    .map(({ text: words, line, fault, scores_only: scoresOnly }) => {
      const item = element("li", { class: fault ? "fault" : "" }, words);
      if (scoresOnly) {
        const pad = element("a", { href: "pad.html" }, tr("Score pad"));
        item.append(
          element("p", {}, ...withNodes(tr("To keep scores alone, go to {link}."), { link: pad })),
        );
      }
      if (!line) return item;
      item.append(element("code", {}, lines[line - 1].slice(0, LONGEST_QUOTE)));
      if (editable) {
        item.append(button(tr("Edit line {line}", { line }), () => edit(lines.join("\n"), line)));
      }
      return item;
    });
  const rest = items.splice(NOTES_IN_VIEW);
  /** @type {Node[]} */
  const parts = items.length ? [element("ul", {}, ...items)] : [];
  const more = element("summary", {}, trn("{count} more note", "{count} more notes", rest.length));
  return rest.length ? [...parts, element("details", {}, more, element("ul", {}, ...rest))] : parts;
}

/** @type {string | undefined} */
let beingEdited;

/** @param {string} text The typed text that notes now refer to, however it is changed. */
export function notesAreAbout(text) {
  beingEdited = text;
}

/**
 * @param {string} text
 * @param {number} line
 */
async function edit(text, line) {
  if (beingEdited !== text || !typedText().trim()) {
    const question = {
      title: tr("Replace the game that you typed?"),
      yes: tr("Replace"),
      no: tr("Keep it"),
    };
    if (typedText().trim() && typedText() !== text && !(await confirmChoice(question))) return;
    if (typedText() !== text) setTypedText(text);
    beingEdited = text;
  }
  selectLine(line);
}
