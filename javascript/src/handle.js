// Callers free nothing, and a finalizer never runs in the middle of a loop. So no object of the
// package owns memory in the module. It keeps what is needed to make its counterpart there, and
// only the most recently used counterparts exist at any time.

import { check } from "./calls.js";
import { readSize } from "./values.js";
import { reserve, withMemory } from "./wasm.js";

const MOST_HANDLES = 64;
const MOST_BYTES = 64 << 20;
/** However large they are: a board, its solver, its costs and a field. */
const LEAST_HANDLES = 4;

/** @type {Handle[]} */
const existing = [];
let clock = 0;

export class Handle {
  #make;
  #free;
  #bytes;
  #address = 0;
  #lastUse = 0;
  #heldBytes = 0;

  /**
   * @param {(out: number) => number} make Calls a C function that makes the object.
   * @param {(address: number) => void} free
   * @param {(address: number) => number} bytes About how much memory the object will hold.
   */
  constructor(make, free, bytes) {
    this.#make = make;
    this.#free = free;
    this.#bytes = bytes;
  }

  /** Makes the object if it does not exist. The address holds until another handle is used. */
  use() {
    if (this.#address === 0) this.#create();
    this.#lastUse = ++clock;
    return this.#address;
  }

  #create() {
    withMemory(() => {
      const out = reserve(4);
      check(this.#make(out));
      this.#address = readSize(out);
      existing.unshift(this);
      this.#lastUse = ++clock;
      this.#heldBytes = this.#bytes(this.#address);
    });
    existing.sort((one, other) => other.#lastUse - one.#lastUse);
    let bytes = 0;
    const firstTooMany = existing.findIndex((handle, index) => {
      bytes += handle.#heldBytes;
      return index >= MOST_HANDLES || (index >= LEAST_HANDLES && bytes > MOST_BYTES);
    });
    if (firstTooMany < 0) return;
    for (const handle of existing.splice(firstTooMany)) {
      handle.#free(handle.#address);
      handle.#address = 0;
    }
  }
}
