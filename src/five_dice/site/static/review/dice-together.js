/** Keeps a line from breaking inside "2 2 2 5". */

import { element } from "../ui/dom.js";

/** @param {string} text */
export function withDiceTogether(text) {
  const pieces = text.split(/\b(\d(?: \d)+)\b/);
  return pieces.map((piece, at) => (at % 2 ? element("span", { class: "faces" }, piece) : piece));
}
