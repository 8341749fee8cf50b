/**
 * One instance of the solver's kernels, with a memory of its own. `wasm_machine.py` drives it,
 * and knows what the numbers mean. Lists of numbers cross over as JSON, which is quickest.
 */

const PAGE = 65536;
// Low in the memory lie the module's constants, then its stack, then one call's arguments.
const STACK_TOP = 4 * PAGE;
const FIRST_FREE = STACK_TOP + PAGE;
const RESULT_WORDS = 2;
/** Whole numbers of eight bytes ("q") are small, and are read and written as two of four. */
const VIEWS = {
  q: Int32Array,
  i: Int32Array,
  h: Int16Array,
  H: Uint16Array,
  B: Uint8Array,
  f: Float32Array,
};

/** @typedef {keyof typeof VIEWS} Kind */

/**
 * @param {WebAssembly.Module} module
 * @param {number} limit The bytes that may be planned for.
 */
export function newKernelMemory(module, limit) {
  const memory = new WebAssembly.Memory({ initial: FIRST_FREE / PAGE });
  const env = {
    __linear_memory: memory,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, STACK_TOP),
  };
  const { exports } = new WebAssembly.Instance(module, { env });

  /**
   * @param {Kind} kind
   * @param {number} address
   */
  const view = (kind, address) => new VIEWS[kind](memory.buffer, address);

  /**
   * @param {Kind} kind
   * @param {number} address
   * @param {number[]} numbers
   */
  function write(kind, address, numbers) {
    const items = view(kind, address);
    if (kind !== "q") return items.set(numbers);
    numbers.forEach((number, at) => {
      items[2 * at] = number;
      items[2 * at + 1] = Math.floor(number / 2 ** 32);
    });
  }

  /**
   * @param {string} kernel
   * @param {number[]} words
   */
  function run(kernel, words) {
    write("q", STACK_TOP + 8 * RESULT_WORDS, words);
    /** @type {Function} */ (exports[kernel])(STACK_TOP);
  }

  /**
   * @param {Kind} kind
   * @param {number} address
   */
  function reader(kind, address) {
    const stride = kind === "q" ? 2 : 1;
    let items = view(kind, address);
    // Growing the memory empties the views that there were.
    return (/** @type {number} */ at) =>
      (items.length ? items : (items = view(kind, address)))[stride * at];
  }

  return {
    firstFree: FIRST_FREE,
    limit,
    reader,

    /** @param {number} end */
    reach(end) {
      try {
        const missing = Math.ceil((end + 1 - memory.buffer.byteLength) / PAGE);
        if (missing > 0) memory.grow(missing);
        return true;
      } catch {
        return false;
      }
    },

    /** @type {(kind: Kind, address: number, numbers: string) => void} */
    fill: (kind, address, numbers) => write(kind, address, JSON.parse(numbers)),

    /** @type {(kind: Kind, address: number, first: number, end: number) => string} */
    list(kind, address, first, end) {
      const item = reader(kind, address);
      return JSON.stringify(Array.from({ length: end - first }, (_, at) => item(first + at)));
    },

    /** @type {(address: number, file: Uint8Array, from: number, size: number) => void} */
    copyIn: (address, file, from, size) => view("B", address).set(file.subarray(from, from + size)),

    /** @type {(address: number, size: number) => Uint8Array} */
    copyOut: (address, size) => new Uint8Array(memory.buffer, address, size).slice(),

    /** @type {(kernel: string, words: string) => number} */
    call(kernel, words) {
      run(kernel, JSON.parse(words));
      const [low, high] = new Uint32Array(memory.buffer, STACK_TOP, 2);
      return low + high * 2 ** 32;
    },

    /**
     * Calls a kernel whose first argument is sheets, for a few of them at a time.
     * @type {(kernel: string, address: number, count: number, few: number, others: string) => void}
     */
    callForSheets(kernel, address, count, few, others) {
      const given = JSON.parse(others);
      for (let at = 0; at < count; at += few) {
        const some = Math.min(few, count - at);
        run(kernel, [0, 0, some, 8, address + 8 * at, some, 8, ...(at ? [] : given)]);
      }
    },
  };
}
