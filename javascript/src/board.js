import { toGrid, toItems, toList, toOrigin, toRange, toWhole } from "./arguments.js";
import { InvalidInput, shown } from "./errors.js";
import { Layout } from "./layout.js";
import { putBytes, putText } from "./values.js";
import { wasm } from "./wasm.js";

/** @type {(board: unknown) => Layout} */
export let layoutOf;

/** @type {(text: string, origin: number) => Layout} */
const openLayout = (text, origin) =>
  Layout.of((out) => wasm.js_board_new(putText(text), origin, out));

/**
 * It keeps `cells`, which must not change afterwards.
 * @type {(mask: {width: number, height: number, cells: Uint8Array}, origin: number) => Board}
 */
export function maskedBoard({ width, height, cells }, origin) {
  /** @param {number} out */
  const make = (out) =>
    wasm.js_board_from_mask(BigInt(width), BigInt(height), putBytes(cells), origin, out);
  return new Board(Layout.of(make, true));
}

/** @type {(value: unknown) => number} */
function toWall(value) {
  if (value === 0 || value === 1 || typeof value === "boolean") return Number(value);
  throw new InvalidInput(`a mask must hold booleans, or 0 and 1, not ${shown(value)}`);
}

export class Board {
  #layout;
  /** Whether it was made from BigInts, and so gives its bounds in them. */
  #isBig;

  static {
    layoutOf = (board) => {
      if (board instanceof Board) return board.#layout;
      throw new InvalidInput(
        `board must be a Board, such as Board.sized(8, 8), not ${shown(board)}`,
      );
    };
  }

  /**
   * Callers give two ranges. The package itself gives a layout, and whether it is of BigInts.
   * @param {unknown} [x]
   * @param {unknown} [y]
   */
  constructor(x, y) {
    if (x instanceof Layout) {
      this.#layout = x;
      this.#isBig = y === true;
    } else {
      const ranges = [toRange(x), toRange(y)];
      this.#layout = openLayout(ranges.map((range) => range.join("..")).join(), 1);
      this.#isBig = ranges.flat().some((end) => typeof end === "bigint");
    }
  }

  static infinite() {
    return new Board();
  }

  /** @param {unknown} origin */
  static quadrant(origin = 1) {
    return new Board(openLayout("quadrant", toOrigin(origin)));
  }

  /**
   * @param {unknown} width
   * @param {unknown} height
   * @param {unknown} origin
   */
  static sized(width, height, origin = 1) {
    const size = `${toWhole(width, "the width")}x${toWhole(height, "the height")}`;
    const isBig = typeof width === "bigint" || typeof height === "bigint";
    return new Board(openLayout(size, toOrigin(origin)), isBig);
  }

  /**
   * @param {unknown} blocked
   * @param {unknown} origin
   */
  static fromArray(blocked, origin = 0) {
    return maskedBoard(toGrid(blocked, "the mask", Uint8Array, toWall), toOrigin(origin));
  }

  /**
   * @param {unknown} width
   * @param {unknown} height
   * @param {unknown} blocked
   * @param {unknown} origin
   */
  static fromMask(width, height, blocked, origin = 0) {
    const size = {
      width: Number(toWhole(width, "the width")),
      height: Number(toWhole(height, "the height")),
    };
    const mask = toList(blocked, "the mask");
    if (mask.length !== size.width * size.height) {
      throw new InvalidInput(`a mask of ${mask.length} does not fit a board of ${width}x${height}`);
    }
    const isBytes = mask instanceof Uint8Array || mask instanceof Uint8ClampedArray;
    const cells = isBytes ? new Uint8Array(mask) : Uint8Array.from(mask, toWall);
    return maskedBoard({ ...size, cells }, toOrigin(origin));
  }

  get bounds() {
    return this.#layout.bounds(this.#isBig);
  }

  /** @param {unknown} square */
  isBlocked(square) {
    return this.#layout.isBlocked(this.#layout.locate(square, false));
  }

  /** @param {unknown} squares */
  withBlocked(squares) {
    return this.#withWalls(squares, true);
  }

  /** @param {unknown} squares */
  withOpen(squares) {
    return this.#withWalls(squares, false);
  }

  /** @type {(squares: unknown, isBlocked: boolean) => Board} */
  #withWalls(squares, isBlocked) {
    const pairs = toItems(squares, "the squares").map((each) => this.#layout.locate(each, true));
    return new Board(this.#layout.withWalls(pairs, isBlocked), this.#isBig);
  }

  /** This also tells a board from a set of options. */
  get [Symbol.toStringTag]() {
    return "Board";
  }
}
