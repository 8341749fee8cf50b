/** Starts MicroPython with a part of the core on its path. */

import { fetchPart, RUNTIME, whyMissing } from "../device/site-facts.js";
import { language, loadMessages, lookUp, tr } from "../language/messages.js";

const COMPILED = "M".charCodeAt(0);

/** @returns {Promise<{connect: Function, collect: () => void}>} See `site/python_bundles.py`. */
export async function startPython() {
  if (typeof WebAssembly !== "object") {
    throw new Error(tr("this browser has WebAssembly turned off; turn it on, or use another"));
  }
  const [python, bundle] = await Promise.all([loadRuntime(), loadBundle(), loadWords()]);
  python.FS.writeFile(bundle[0] === COMPILED ? "/bundle.mpy" : "/bundle.py", bundle);
  const core = python.pyimport("bundle");
  if (language() !== "en") core.use_language(lookUp);
  return {
    connect: core.connect,
    collect: () => python.runPython("import gc; gc.collect()"),
  };
}

function loadWords() {
  return loadMessages().catch(() => Promise.reject(whyMissing()));
}

async function loadRuntime() {
  const runtime = await import(new URL("micropython.js", RUNTIME).href).catch(() => {
    throw whyMissing();
  });
  try {
    return await runtime.loadMicroPython();
  } catch (cause) {
    throw Object.assign(whyMissing(), { cause });
  }
}

/** A page carries its own bundle, and the worker fetches one. */
async function loadBundle() {
  const page = /** @type {any} */ (globalThis).document;
  if (page?.readyState === "loading") {
    await new Promise((done) => page.addEventListener("DOMContentLoaded", done));
  }
  const carried = page?.getElementById("python");
  if (!carried) {
    const response = await fetchPart(new URL("worker.bin", import.meta.url));
    return new Uint8Array(await response.arrayBuffer());
  }
  const text = atob(carried.text);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
