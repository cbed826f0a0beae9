/** @import {Whole} from "../knightpath.js" */
/** @import {Settings} from "./settings.js" */
/** @import {Pair} from "./values.js" */

import { toPair, toText } from "./arguments.js";
import { check } from "./calls.js";
import { Handle } from "./handle.js";
import { makeSolver } from "./settings.js";
import {
  OPEN_MAX,
  OPEN_MIN,
  SQUARE_BYTES,
  putSquares,
  putText,
  readSquare,
  readSquares,
} from "./values.js";
import { reserve, wasm, withMemory } from "./wasm.js";

/** Settings may differ in every call, as when a deadline draws near. */
const MOST_SOLVERS = 16;

/** @type {(value: Whole) => Whole} */
const simplest = (value) => (Number.isSafeInteger(Number(value)) ? Number(value) : value);

/** The private side of a `Board`: what it was first made from, and the walls changed since. */
export class Layout {
  #first;
  #changes;
  #isMap;
  /** @type {Map<string, Handle>} */
  #solvers = new Map();

  /**
   * @param {Handle} first
   * @param {boolean} isMap Whether it may have had walls from the first.
   * @param {Map<string, {square: Pair, isBlocked: boolean}>} changes
   */
  constructor(first, isMap, changes = new Map()) {
    this.#first = first;
    this.#isMap = isMap;
    this.#changes = changes;
    this.mayHaveWalls = isMap || changes.size > 0;
    this.handle = changes.size === 0 ? first : this.#changedHandle();
    // A board that cannot be is refused now, and not at its first question.
    this.handle.use();
  }

  /**
   * @param {(out: number) => number} make Calls one of the functions that make a `js_board`.
   * @param {boolean} isMap
   */
  static of(make, isMap = false) {
    return new Layout(new Handle(make, wasm.js_board_free), isMap);
  }

  #changedHandle() {
    /** @param {boolean} wanted */
    const listed = (wanted) => {
      const squares = [];
      for (const { square, isBlocked } of this.#changes.values()) {
        if (isBlocked === wanted) squares.push(square);
      }
      return /** @type {const} */ ([putSquares(squares), squares.length]);
    };
    return new Handle(
      (out) => wasm.js_board_with_walls(this.#first.use(), ...listed(true), ...listed(false), out),
      wasm.js_board_free,
    );
  }

  /** @type {(squares: Pair[], isBlocked: boolean) => Layout} */
  withWalls(squares, isBlocked) {
    const changes = new Map(this.#changes);
    for (const square of squares) changes.set(square.join(), { square, isBlocked });
    const changed = new Layout(this.#first, this.#isMap, changes);
    // Opening a square that never had a wall leaves nothing to remember.
    if (!isBlocked) {
      for (const square of squares)
        if (!hasWall(this.#first, square)) changes.delete(square.join());
    }
    return changed;
  }

  /** @param {Pair} square */
  isBlocked(square) {
    return hasWall(this.handle, square);
  }

  /** @param {Settings} settings */
  solverWith(settings) {
    let solver = this.#solvers.get(settings.key);
    if (!solver) {
      if (this.#solvers.size === MOST_SOLVERS) this.#solvers.clear();
      solver = new Handle(
        (out) => makeSolver(this.handle.use(), settings, out),
        wasm.kp_solver_free,
      );
      this.#solvers.set(settings.key, solver);
    }
    return solver;
  }

  /**
   * The ranges of x and y, with null for an open end.
   * @param {boolean} isBig
   */
  bounds(isBig) {
    const [min, max] = withMemory(() => {
      const corners = reserve(2 * SQUARE_BYTES);
      wasm.js_board_bounds(this.handle.use(), corners);
      return readSquares(corners, 2, true);
    });
    /** @param {Whole} end */
    const given = (end) =>
      end === OPEN_MIN || end === OPEN_MAX ? null : isBig ? end : Number(end);
    return [0, 1].map((axis) => [given(min[axis]), given(max[axis])]);
  }

  /**
   * A caller's square, as a new pair. The library checks that a pair is on the board when it is
   * asked a question, but only here can a message still quote a name.
   * @type {(square: unknown, mustBeOnBoard: boolean) => Pair}
   */
  locate(square, mustBeOnBoard) {
    if (typeof square !== "string") {
      return toPair(square, 'a square; give [x, y] or a name like "a1"', "a coordinate");
    }
    return withMemory(() => {
      const text = putText(toText(square, "a square"));
      const found = reserve(SQUARE_BYTES);
      check(wasm.js_board_locate(this.#first.use(), text, Number(mustBeOnBoard), found));
      const [x, y] = readSquare(found, true);
      return [simplest(x), simplest(y)];
    });
  }
}

/** @type {(board: Handle, square: Pair) => boolean} */
const hasWall = (board, square) =>
  withMemory(() => wasm.js_board_is_blocked(board.use(), putSquares([square])) !== 0);
