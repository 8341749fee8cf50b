/**
 * House rules or a challenge as a link: `#KIND=1.`, then a text, deflated, in base64url.
 * No host sees a fragment, and deflate's checksum tells a link that was cut short.
 */

import { numberText, tr } from "../language/messages.js";

/** @typedef {keyof typeof KINDS} Kind */

const KINDS = {
  rules: { page: "rules.html", longest: 8000 },
  challenge: { page: "challenge.html", longest: 16000 },
};
const VERSION = "1";
const LARGEST_TEXT = 64000; // bytes
const DAMAGED = tr("it is damaged or cut short; ask for it again");

/**
 * The first link in a text, from whichever site, with the `address` that opens it on this one.
 * @param {string} text
 */
export function findLink(text) {
  const [fragment, kind, version, packed] =
    /#(rules|challenge)=(?:(\d+)\.)?([\w-]*)/.exec(text) ?? [];
  if (kind !== "rules" && kind !== "challenge") return null;
  return { kind, address: KINDS[kind].page + fragment, read: () => unpack(kind, version, packed) };
}

/**
 * @param {Kind} kind
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function makeLink(kind, text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const letters = btoa(String.fromCharCode(...bytes)).replace(/=+$/, "");
  // Chat apps take a last dash or underscore for punctuation.
  if (/[+/]$/.test(letters)) return makeLink(kind, `${text}\n`);
  const packed = letters.replaceAll("+", "-").replaceAll("/", "_");
  checkLength(kind, packed);
  return new URL(`${KINDS[kind].page}#${kind}=${VERSION}.${packed}`, location.href).href;
}

/** Whether only this computer can open the site's links. */
export function isLocal() {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
}

/**
 * @param {Kind} kind
 * @param {string | undefined} version
 * @param {string} packed
 * @returns {Promise<string>} The text, as yet unchecked.
 */
async function unpack(kind, version, packed) {
  checkLength(kind, packed);
  if (!version) throw new Error(DAMAGED);
  if (version !== VERSION) {
    throw new Error(tr("it comes from a newer release; reload this page when you are online"));
  }
  const text = await inflate(packed).catch(() => Promise.reject(new Error(DAMAGED)));
  if (text === null) throw new Error(tr("what it holds is larger than 64 kB, which is the limit"));
  return text;
}

/**
 * @param {string} packed
 * @returns {Promise<string | null>} Null as soon as there is too much of it.
 */
async function inflate(packed) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.getReader();
  const parts = [];
  for (let size = 0; size <= LARGEST_TEXT;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return null;
}

/**
 * @param {Kind} kind
 * @param {string} packed
 */
function checkLength(kind, packed) {
  const { longest } = KINDS[kind];
  if (packed.length > longest) {
    throw new Error(
      tr("it is too long; the limit is {limit} characters", { limit: numberText(longest) }),
    );
  }
}
