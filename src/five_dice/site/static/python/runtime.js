/** Starts MicroPython with a part of the core on its path. */

import { MADE_FILES, RUNTIME } from "../device/site-facts.js";

/**
 * @param {string} name Whose modules: "game" for those of `game_door.py`.
 * @returns {Promise<{python: any, rules: string, table: string}>}
 */
export async function startPython(name) {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has WebAssembly turned off");
  }
  const [python, bundle] = await Promise.all([loadRuntime(), loadBundle(name)]);
  for (const [file, source] of Object.entries(bundle.sources)) {
    const path = `/lib/five_dice/${file}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, source);
  }
  return { python, rules: bundle.rules, table: `made/${MADE_FILES[0]}` };
}

async function loadRuntime() {
  try {
    const { loadMicroPython } = await import(new URL("micropython.js", RUNTIME).href);
    return await loadMicroPython();
  } catch (cause) {
    throw new Error("its Python runtime could not be downloaded or started", { cause });
  }
}

/** @param {string} name */
async function loadBundle(name) {
  try {
    return await (await fetch(new URL(`${name.split(".")[0]}.json`, import.meta.url))).json();
  } catch (cause) {
    throw new Error("its rules could not be downloaded", { cause });
  }
}
