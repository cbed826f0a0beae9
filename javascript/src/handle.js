// Callers free nothing, and a finalizer never runs in the middle of a loop. So no object of the
// package owns memory in the module. It keeps what is needed to make its counterpart there, and
// only the most recently used counterparts exist at any time.

import { check } from "./calls.js";
import { readSize } from "./values.js";
import { heap, reserve, wasm, withMemory } from "./wasm.js";

const MOST_HANDLES = 64;
const MOST_BYTES = 64 << 20;
/** However large they are: a board, its solver, its costs and a field. */
const LEAST_HANDLES = 4;

/** @type {Handle[]} */
const existing = [];
let clock = 0;

const isFull = () =>
  existing.length >= MOST_HANDLES ||
  // Adding up the bytes takes a while, and a small module cannot hold too many.
  (existing.length >= LEAST_HANDLES &&
    heap.byteLength > MOST_BYTES &&
    wasm.js_bytes_in_use() >>> 0 > MOST_BYTES);

export class Handle {
  #make;
  #free;
  #address = 0;
  #lastUse = 0;

  /**
   * @param {(out: number) => number} make Calls a C function that makes the object.
   * @param {(address: number) => void} free
   */
  constructor(make, free) {
    this.#make = make;
    this.#free = free;
  }

  /** Makes the object if it does not exist. The address holds until another handle is used. */
  use() {
    if (this.#address === 0) this.#create();
    this.#lastUse = ++clock;
    return this.#address;
  }

  #create() {
    this.#address = withMemory(() => {
      const out = reserve(4);
      check(this.#make(out));
      return readSize(out);
    });
    while (isFull()) Handle.#freeOldest();
    existing.push(this);
  }

  static #freeOldest() {
    const oldest = existing.reduce((one, other) => (one.#lastUse < other.#lastUse ? one : other));
    existing.splice(existing.indexOf(oldest), 1);
    oldest.#free(oldest.#address);
    oldest.#address = 0;
  }
}
