/**
 * Keeps a game in one tab. Duplicating a tab copies its session storage, so a game there comes
 * with a ticket that works once: it is spent, and a new one issued, whenever a page opens or
 * closes. While a page is open, it also holds a lock of the ticket's name.
 */

import { deviceStore, tabStore, uniqueName } from "./storage.js";

const OPEN = "open-";
const CLOSED = "closed-";
const SPENT_TICKETS_KEPT = 100;

/** Drops the stored game if it is a copy of another tab's. */
export async function claimTab() {
  const ticket = tabStore.read("ticket");
  if (ticket && (spentTickets().includes(ticket) || (await inUse(ticket)))) {
    tabStore.remove("session");
    tabStore.remove("ticket");
  }
  navigator.locks?.request(renew(OPEN), () => new Promise(() => {})).catch(() => {});
  addEventListener("pagehide", () => renew(CLOSED));
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}

/** @param {string} ticket */
async function inUse(ticket) {
  // An open ticket whose lock is free comes from a page that crashed or was discarded.
  if (!ticket.startsWith(OPEN)) return false;
  try {
    return await navigator.locks.request(ticket, { ifAvailable: true }, (lock) => !lock);
  } catch {
    return true;
  }
}

/** @param {string} state */
function renew(state) {
  const old = tabStore.read("ticket");
  const ticket = `${state}five-dice-${uniqueName()}`;
  if (tabStore.write("ticket", ticket) && old) {
    const spent = [...spentTickets(), old].slice(-SPENT_TICKETS_KEPT);
    deviceStore.write("spent-tickets", spent.join(" "));
  }
  return ticket;
}

function spentTickets() {
  return deviceStore.read("spent-tickets")?.split(" ") ?? [];
}
