/** A file's text, in whichever encoding an editor or a spreadsheet saved it. */

import { DETECTOR, whyMissing } from "./site-facts.js";
import { tr } from "../language/messages.js";

// Unlimited, the detector would read "Åsa" as "Ĺsa".
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

// A browser remembers that an import failed, so the next try needs another address.
let failures = 0;

/**
 * Check the file's size first: all of it is read.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function readFile(file) {
  const { chardet } = await import(`${DETECTOR}#${failures}`).catch(() => {
    failures += 1;
    throw whyMissing();
  });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length || 1,
  });
  // FileReader, unlike TextDecoder, follows a byte order mark. It spells "utf-16-le" its own way.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding?.replace("16-", "16"));
  });
  const text = String(reader.result);
  if (text.includes("\0") || (!encoding && text.includes("\ufffd"))) {
    throw new Error(tr("it is not a text file; save it as plain text"));
  }
  return text;
}
