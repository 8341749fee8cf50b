/**
 * Keeps a game in one tab. Duplicating a tab copies its session storage, so a game there comes
 * with a ticket that works once: each page that opens spends it, and issues a new one.
 *
 * While a page is open, it holds a lock of its ticket's name. As it closes, it notes on the
 * device how the game stood, so that an earlier copy is no undo. It must not spend the ticket
 * then, because Firefox saves a tab that it unloads before the page hears of it.
 *
 * An installed app loses its session storage when the system stops it. So there, the game and
 * its ticket are on the device too.
 */

import { deviceStore, tabStore, uniqueName } from "./storage.js";

/** @typedef {{name: string, closed?: boolean}} Ticket */

const VERSION = 1;
const SPENT = "spent";
const TICKETS_REMEMBERED = 100;
const INSTALLED = matchMedia("(display-mode: standalone)").matches;

const name = `five-dice-${uniqueName()}`;
/** @type {Promise<void> | undefined} */
let claimed;

/** Drops the stored game if it is a copy of another tab's. Await it before `readSession`. */
export function claimTab() {
  return (claimed ??= claim());
}

export function readSession() {
  return tabStore.read("session");
}

/**
 * @param {string | null} session
 * @returns {boolean} Whether it will outlast a reload.
 */
export function keepSession(session) {
  // Where it cannot be written, it goes: an older state would be an undo.
  const kept = session !== null && tabStore.write("session", session);
  if (!kept) tabStore.remove("session");
  if (INSTALLED && !(kept && deviceStore.write("app-session", dump({ name, session })))) {
    deviceStore.remove("app-session");
  }
  return kept;
}

async function claim() {
  const restarted = INSTALLED && !tabStore.read("ticket");
  const stopped = restarted ? load(deviceStore.read("app-session")) : null;
  const session = typeof stopped?.session === "string" ? stopped.session : readSession();
  const ticket = stopped ?? tabTicket();
  const valid = !ticket || (await isValid(ticket, session));
  if (valid && session !== null) keepSession(session);
  else tabStore.remove("session");
  // Never that of a page which is still open: it would lose its game at the next reload.
  if (tabStore.write("ticket", dump({ name })) && ticket && valid) note(ticket.name, SPENT);

  navigator.locks?.request(name, () => new Promise(() => {})).catch(() => {});
  addEventListener("pagehide", () => {
    tabStore.write("ticket", dump({ name, closed: true }));
    if (readSession() !== null && !noted().has(name)) note(name, checksum(readSession()));
  });
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}

/** @returns {Ticket | null} A ticket without a version is a bare name that tells its state. */
function tabTicket() {
  const text = tabStore.read("ticket");
  return load(text) ?? (text ? { name: text, closed: text.startsWith("closed-") } : null);
}

/**
 * @param {Ticket} ticket
 * @param {string | null} session
 */
async function isValid(ticket, session) {
  if (deviceStore.read("spent-tickets")?.split(" ").includes(ticket.name)) return false;
  const lastSeen = noted().get(ticket.name);
  if (lastSeen) return lastSeen === checksum(session);
  if (ticket.closed) return true;
  try {
    // A free lock means that its page crashed, or was discarded without a word.
    return await navigator.locks.request(ticket.name, { ifAvailable: true }, Boolean);
  } catch {
    return false;
  }
}

/** @returns {Map<string, string>} By ticket: `SPENT`, or the checksum of the game that it left. */
function noted() {
  return new Map(Object.entries(load(deviceStore.read("tickets"))?.tickets ?? {}));
}

/**
 * @param {string} ticket
 * @param {string} state
 */
function note(ticket, state) {
  const latest = [...noted().set(ticket, state)].slice(-TICKETS_REMEMBERED);
  deviceStore.write("tickets", dump({ tickets: Object.fromEntries(latest) }));
}

/** @param {string | null} text */
function checksum(text) {
  let sum = 0;
  for (const letter of text ?? "") sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0;
  return String(sum);
}

/** @param {object} fields */
function dump(fields) {
  return JSON.stringify({ version: VERSION, ...fields });
}

/** @param {string | null} text */
function load(text) {
  try {
    const fields = JSON.parse(text ?? "");
    return fields.version === VERSION ? fields : null;
  } catch {
    return null;
  }
}
