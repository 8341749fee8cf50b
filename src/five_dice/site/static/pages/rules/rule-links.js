/**
 * House rules as a link. After `#rules=1.` comes their rule file, deflated, in base64url.
 * No host sees a fragment, and deflate's checksum tells a link that was cut short.
 */

import { button, element } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { openOverlay } from "../../ui/overlay.js";
import { FACTS } from "./form-fields.js";

const START = "#rules=";
const VERSION = "1.";
const LONGEST = 8000;

export function hasRules() {
  return location.hash.startsWith(START);
}

/**
 * @param {string} fragment
 * @returns {Promise<string>} The text of a rule file, as yet unchecked.
 */
export async function textInLink(fragment) {
  const packed = fragment.slice(START.length);
  if (packed.length > LONGEST)
    throw new Error(`it is too long; the limit is ${LONGEST} characters`);
  if (/^\d+\./.test(packed) && !packed.startsWith(VERSION)) {
    throw new Error("it comes from a newer release; reload this page when you are online");
  }
  checkBrowser();
  let file;
  try {
    // A message may have put its own punctuation after the link.
    const letters = packed.slice(VERSION.length).replace(/[.,;:!?)]+$/, "");
    const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    file = await through(new DecompressionStream("deflate"), bytes);
  } catch {
    throw new Error("it is damaged or cut short; ask for it again");
  }
  if (file.length > FACTS.largestFile) throw new Error(FACTS.fileTooLarge);
  return new TextDecoder().decode(file);
}

/**
 * @param {string} name
 * @param {string} text
 */
export async function offerLink(name, text) {
  checkBrowser();
  const bytes = await through(new CompressionStream("deflate"), text);
  const packed = btoa(String.fromCharCode(...bytes)).replace(/=+$/, "");
  const fragment = START + VERSION + packed.replaceAll("+", "-").replaceAll("/", "_");
  const url = new URL(fragment, location.origin + location.pathname).href;

  const field = element("input", { readonly: "", value: url, "aria-label": "Link" });
  field.addEventListener("focus", () => field.select());
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(url);
      copy.textContent = "Copied";
      announce("The link is copied.");
    } catch {
      field.focus();
      announce("The link is selected. Copy it from there.");
    }
  });
  const send = button("Send", () => navigator.share({ title: name, url }).catch(() => {}));
  openOverlay(`Share ${name}`, { small: true }).content.append(
    element("p", {}, "The link holds the rules themselves, so nothing is uploaded."),
    element("div", { class: "field" }, field),
    element("div", { class: "actions" }, copy, "share" in navigator ? send : ""),
  );
}

function checkBrowser() {
  if (typeof CompressionStream !== "function") {
    throw new Error("this browser is too old for such links; use a rule file instead");
  }
}

/**
 * @param {CompressionStream | DecompressionStream} stream
 * @param {BlobPart} data
 */
async function through(stream, data) {
  const changed = new Blob([data]).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(changed).arrayBuffer());
}
