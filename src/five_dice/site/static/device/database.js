/** IndexedDB, as one table of texts in the order of their keys. `stored/archive.py` fills it. */

const TEXTS = "texts";

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} asked
 * @returns {Promise<T>}
 */
function answer(asked) {
  return new Promise((resolve, reject) => {
    asked.onsuccess = () => resolve(asked.result);
    asked.onerror = () => reject(asked.error);
  });
}

async function open() {
  const asked = indexedDB.open("five-dice", 1);
  asked.onupgradeneeded = () => asked.result.createObjectStore(TEXTS);
  const database = await answer(asked);
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/**
 * Settles once the transaction is on the disk, since the inbox's copy is deleted next.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(texts: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const database = await (opened ??= open()).catch((error) => {
    opened = undefined;
    throw error;
  });
  const transaction = database.transaction(TEXTS, mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("storage refused it"));
  });
  return (await Promise.all([work(transaction.objectStore(TEXTS)), ended]))[0];
}

/**
 * @param {string[][]} ranges Each leaves out its two ends, unless they are one key.
 * @param {number} most For each range; 0 for all.
 * @param {boolean} backwards
 * @returns {Promise<string[][]>} Keys and texts.
 */
export function scan(ranges, most, backwards) {
  return transact("readonly", async (texts) => {
    const each = ranges.map(async ([low, high]) => {
      if (low < high) return walk(texts, IDBKeyRange.bound(low, high, true, true), most, backwards);
      const text = await answer(texts.get(low));
      return text === undefined ? [] : [[low, text]];
    });
    return (await Promise.all(each)).flat();
  });
}

/**
 * @param {IDBObjectStore} texts
 * @param {IDBKeyRange} range
 * @param {number} most
 * @param {boolean} backwards
 */
async function walk(texts, range, most, backwards) {
  const asked = texts.openCursor(range, backwards ? "prev" : "next");
  const found = [];
  for (let cursor = await answer(asked); cursor; cursor = await answer(asked)) {
    if (found.push([String(cursor.key), cursor.value]) === most) break;
    cursor.continue();
  }
  return found;
}

/**
 * Writes all or nothing, and only if the texts are still as expected. An empty text is none.
 * @param {string[][]} expected
 * @param {string[][]} writes
 * @returns {Promise<"done" | "overtaken" | "refused">}
 */
export function commit(expected, writes) {
  return transact("readwrite", async (texts) => {
    const held = await Promise.all(expected.map(([key]) => answer(texts.get(key))));
    if (expected.some(([, text], at) => text !== (held[at] ?? ""))) return "overtaken";
    for (const [key, text] of writes) {
      if (text) texts.put(text, key);
      else texts.delete(key);
    }
    return "done";
  }).catch(() => "refused");
}

export function clear() {
  return transact("readwrite", (texts) => answer(texts.clear()));
}
