/** What the solver needs from the browser: its kernels, memory, and a place for what was slow. */

import { SOLVER_FILES, fetchPart, solverAddress } from "../device/site-facts.js";
import { newKernelMemory } from "./kernel-memory.js";
import { tr } from "../language/messages.js";

const OPENINGS = { name: `five-dice-openings ${solverAddress("")}`, most: 12 };
const CHANCES = { name: `five-dice-chances ${solverAddress("")}`, most: 400 };
// A module of one function, which makes a vector.
const USES_SIMD = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
);

/** A quarter of the device's memory, where the browser tells it. */
function memoryLimit() {
  const gigabytes = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? 2;
  return Math.min(gigabytes / 4, 1) * 1e9;
}

async function loadKernels() {
  if (!WebAssembly.validate(USES_SIMD)) {
    throw new Error(tr("this browser is too old for advice and reviews; update it"));
  }
  const response = await fetchPart(solverAddress(SOLVER_FILES[0]));
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {string} name */
async function loadOpening(name) {
  const response = SOLVER_FILES.includes(name)
    ? await fetchPart(solverAddress(name))
    : await fromCache(OPENINGS, name);
  return response ? new Uint8Array(await response.arrayBuffer()) : null;
}

/**
 * @param {{name: string, most: number}} store
 * @param {string} name
 */
function fromCache(store, name) {
  return caches.match(solverAddress(name), { cacheName: store.name });
}

/**
 * What cannot be cached is worked out again on another visit.
 * @param {{name: string, most: number}} store
 * @param {string} name
 * @param {BodyInit} content
 */
async function putInCache(store, name, content) {
  try {
    const cache = await caches.open(store.name);
    await cache.put(solverAddress(name), new Response(content));
    for (const old of (await cache.keys()).slice(0, -store.most)) await cache.delete(old);
  } catch {
    // Storage is blocked or full.
  }
}

/** @param {string} name */
async function loadChances(name) {
  return (await fromCache(CHANCES, name))?.text() ?? "";
}

export function newSolverHost() {
  /** @type {Set<Promise<unknown>>} */
  const pending = new Set();
  /** @type {{name: string, file: Uint8Array} | undefined} */
  let newest;
  let memories = 0;

  /**
   * Python cannot await, so it looks at this between its steps.
   * @template T
   * @param {Promise<T>} promise
   */
  function promised(promise) {
    const state = { settled: false, value: /** @type {T | null} */ (null), trouble: "" };
    /** @type {Promise<unknown>} */
    const settling = promise
      .then((value) => (state.value = value))
      .catch((error) => (state.trouble = String(error?.message ?? error)))
      .then(() => pending.delete(settling) && (state.settled = true));
    pending.add(settling);
    return state;
  }

  let kernels = promised(loadKernels());
  return {
    promised,

    /** The network may have come back since a failure. */
    kernels: () => (kernels.trouble ? (kernels = promised(loadKernels())) : kernels),

    newMemory() {
      memories++;
      return newKernelMemory(/** @type {WebAssembly.Module} */ (kernels.value), memoryLimit());
    },

    /** @param {string} name */
    opening: (name) =>
      promised(newest?.name === name ? Promise.resolve(newest.file) : loadOpening(name)),

    /** @type {(name: string, ...parts: Uint8Array[]) => void} */
    keepOpening(name, ...parts) {
      const file = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
      parts.reduce((at, part) => (file.set(part, at), at + part.length), 0);
      newest = { name, file };
      putInCache(OPENINGS, name, file);
    },

    /** @param {string} name Of one game's chances. */
    recall: (name) => promised(loadChances(name)),

    /** @type {(name: string, text: string) => void} */
    remember: (name, text) => void putInCache(CHANCES, name, text),

    /** Settles when something promised has arrived; null if nothing is awaited. */
    nextArrival: () => (pending.size ? Promise.race(pending) : null),

    /** Whether memory has been taken since this was last asked. */
    tookMemory: () => memories > (memories = 0),
  };
}
