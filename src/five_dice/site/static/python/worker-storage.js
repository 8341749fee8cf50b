/** Storage as the worker's Python has it: the database itself, and local storage through the page. */

import { clear, commit, scan } from "../device/database.js";

const BETWEEN = "\x1e"; // as in `core/app/stored/formats.py`

/** @param {(promise: Promise<unknown>) => object} promised Makes what Python can wait for. */
export function workerStorage(promised) {
  return {
    /** @type {(start: string, after: string, most: number) => object} */
    read: (start, after, most) => promised(askPage({ start, after, most }).then(joined)),
    /** @param {string} texts */
    write: (texts) => promised(askPage({ write: pairs(texts) })),
    /** @param {string} texts */
    release: (texts) => promised(askPage({ release: pairs(texts) })),
    /** @type {(ranges: string, most: number, backwards: boolean) => object} */
    scan: (ranges, most, backwards) => promised(scan(pairs(ranges), most, backwards).then(joined)),
    /** @type {(expected: string, writes: string) => object} */
    commit: (expected, writes) => promised(commit(pairs(expected), pairs(writes))),
    clear: () => promised(clear()),
    /** @param {number} minute */
    minutesAhead: (minute) => -new Date(minute * 60000).getTimezoneOffset(),
  };
}

/** @param {object} wanted See `useStorage` in `requests.js`. */
function askPage(wanted) {
  const { port1, port2 } = new MessageChannel();
  postMessage(wanted, { transfer: [port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

/** @param {string[][]} items */
function joined(items) {
  return items
    .flat()
    .map((part) => part.replaceAll(BETWEEN, " "))
    .join(BETWEEN);
}

/** @param {string} text */
function pairs(text) {
  const parts = text.split(BETWEEN);
  return parts.flatMap((part, at) => (at % 2 ? [[parts[at - 1], part]] : []));
}
