/** Starts MicroPython with a part of the core on its path. */

import { fetchPart, RUNTIME, whyMissing } from "../device/site-facts.js";

const COMPILED = "M".charCodeAt(0);

/**
 * @param {string} name Whose modules: "game" for those of `game_door.py`.
 * @returns {Promise<{python: any, rules: string}>} The worker's bundle has
 *   `rules`: the built-in sets, as JSON.
 */
export async function startPython(name) {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has WebAssembly turned off");
  }
  const [python, bundle] = await Promise.all([loadRuntime(), loadBundle(name)]);
  python.FS.writeFile(bundle[0] === COMPILED ? "/bundle.mpy" : "/bundle.py", bundle);
  return { python, rules: python.pyimport("bundle").rules };
}

/** The core's only source of chance. */
export function randomByte() {
  return crypto.getRandomValues(new Uint8Array(1))[0];
}

async function loadRuntime() {
  const runtime = await import(new URL("micropython.js", RUNTIME).href).catch(() => {
    throw whyMissing("its Python runtime");
  });
  try {
    return await runtime.loadMicroPython();
  } catch (cause) {
    if (!navigator.onLine) throw whyMissing("its Python runtime");
    throw new Error("its Python runtime could not be downloaded or started", { cause });
  }
}

/**
 * A page carries its own bundle, and a worker fetches one.
 * @param {string} name
 */
async function loadBundle(name) {
  const carried = /** @type {any} */ (globalThis).document?.getElementById(`python-${name}`);
  if (!carried) {
    const response = await fetchPart(new URL(`${name}.bin`, import.meta.url), "its Python code");
    return new Uint8Array(await response.arrayBuffer());
  }
  const text = atob(carried.text);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
