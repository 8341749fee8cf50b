/** A file's text, in whichever encoding it was saved. The core decodes it. */

import { request } from "../python/requests.js";

/**
 * Check the file's size first: all of it goes to the worker.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function readFile(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return (await request("files.decode_file", { text: hex })).text;
}
