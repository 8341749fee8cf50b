/**
 * Keeps a game in one tab. Duplicating a tab copies its session storage, so a game there comes
 * with a ticket that works once: each page that opens spends it, and issues a new one.
 *
 * While a page is open, it holds a lock of its ticket's name. As it closes, it notes on the
 * device how the game stood, so that an earlier copy is no undo. It must not spend the ticket
 * then, because Firefox saves a tab that it unloads before the page hears of it.
 *
 * The game lies on the device, under its ticket, where session storage would lose it: in an
 * installed app, which the system may stop, and when it is longer than Firefox saves with a tab.
 */

import { deviceStore, tabStore, uniqueName } from "./storage.js";

/** @typedef {{name: string, closed?: boolean}} Ticket */

const VERSION = 1;
const SPENT = "spent";
const TICKETS_REMEMBERED = 100;
const LONGEST_IN_TAB = 1500; // Firefox saves none of a site's session storage beyond 2,048
const ON_DEVICE = "tab-game:";
const GAMES_ON_DEVICE = 10;
const INSTALLED = matchMedia("(display-mode: standalone)").matches;

const name = `five-dice-${Date.now()}-${uniqueName()}`;
let hasTicket = false;
/** @type {Promise<void> | undefined} */
let claimed;

/** Drops the stored game if it is a copy of another tab's. Await it before `readSession`. */
export function claimTab() {
  return (claimed ??= claim());
}

/** @param {string} key */
export function isTabKey(key) {
  return key.startsWith(ON_DEVICE);
}

/** For Erase: this tab's game and drafts, and the games that other tabs left on the device. */
export function forgetGames() {
  for (const key of ["session", ...tabStore.keys("line-up:")]) tabStore.remove(key);
  for (const key of ["last-view", ...deviceStore.keys(ON_DEVICE)]) deviceStore.remove(key);
}

export function readSession() {
  return sessionOf(name);
}

/**
 * @param {string} session
 * @returns {boolean} Whether it will outlast a reload.
 */
export function saveSession(session) {
  const long = session.length > LONGEST_IN_TAB;
  const onDevice = hasTicket && (long || INSTALLED) && deviceStore.write(ON_DEVICE + name, session);
  const inTab = !onDevice && tabStore.write("session", session);
  // An older state would be an undo.
  if (!onDevice) deviceStore.remove(ON_DEVICE + name);
  if (!inTab) tabStore.remove("session");
  return onDevice || inTab;
}

/** @param {string} ticket */
function sessionOf(ticket) {
  return tabStore.read("session") ?? deviceStore.read(ON_DEVICE + ticket);
}

async function claim() {
  const ticket = tabTicket() ?? (INSTALLED ? load(deviceStore.read("app-ticket")) : null);
  const session = sessionOf(ticket?.name);
  const valid = !ticket || (await isValid(ticket, session));
  hasTicket = tabStore.write("ticket", dump({ name }));
  if (INSTALLED) deviceStore.write("app-ticket", dump({ name }));
  if (ticket && valid && hasTicket) {
    note(ticket.name, SPENT);
    deviceStore.remove(ON_DEVICE + ticket.name);
  }
  if (valid && session !== null) saveSession(session);
  else tabStore.remove("session");
  for (const old of deviceStore.keys(ON_DEVICE).slice(0, -GAMES_ON_DEVICE)) deviceStore.remove(old);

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
