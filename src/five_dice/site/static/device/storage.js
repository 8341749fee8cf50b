/** The browser's two stores, under this game's own keys. Neither ever throws. */

const PREFIX = "five-dice:";

/** @param {"localStorage" | "sessionStorage"} name */
function store(name) {
  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @param {T} otherwise
   */
  function attempt(use, otherwise) {
    try {
      return use(window[name]);
    } catch {
      return otherwise;
    }
  }

  return {
    /** @param {string} key */
    read: (key) => attempt((storage) => storage.getItem(PREFIX + key), null),

    /**
     * @param {string} key
     * @param {string} text An empty one removes the key.
     * @returns {boolean} Whether it was stored.
     */
    write: (key, text) =>
      attempt((storage) => {
        if (text) storage.setItem(PREFIX + key, text);
        else storage.removeItem(PREFIX + key);
        return true;
      }, false),

    /** @param {string} key */
    remove: (key) => attempt((storage) => storage.removeItem(PREFIX + key), undefined),

    /** @param {string} start */
    keys: (start) =>
      attempt((storage) => Object.keys(storage), [])
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length))
        .sort(),

    works() {
      const stored = this.write("probe", "1");
      this.remove("probe");
      return stored;
    },
  };
}

export const deviceStore = store("localStorage");
export const tabStore = store("sessionStorage");

/** A name that no other tab will choose. It leaves the dice's random source alone. */
export function uniqueName() {
  return Math.random().toString(36).slice(2, 12);
}
