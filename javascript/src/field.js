/** @import {Whole, Wholes} from "../knightpath.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Pair} from "./values.js" */

import { isAbsent, isList, toAtLeast, toItems, toOptions, toRange, toTwo } from "./arguments.js";
import { check, squaresFrom } from "./calls.js";
import { Costs, questionOnCosts } from "./costs.js";
import { Grid } from "./grid.js";
import { Handle } from "./handle.js";
import { OPTIONS, layoutFor, questionOn } from "./question.js";
import { toSettings } from "./settings.js";
import {
  OPEN_MAX,
  OPEN_MIN,
  SQUARE_BYTES,
  putSquares,
  readSize,
  readSquares,
  readWholes,
  requireListable,
} from "./values.js";
import { heap, reserve, wasm, withMemory } from "./wasm.js";

/** @type {(field: number, isBig: boolean) => Wholes} */
function valuesOf(field, isBig) {
  const size = reserve(4);
  check(wasm.kp_field_values(field, 0, 0, size));
  const area = readSize(size);
  const cells = isBig ? 0 : wasm.js_field_cells(field) >>> 0;
  if (cells !== 0) return new Int32Array(heap.buffer, cells, area).slice();
  const values = reserve(8 * area);
  check(wasm.kp_field_values(field, values, area, size));
  return readWholes(values, area, isBig);
}

/** @type {(field: number, isBig: boolean) => Grid} */
const gridOf = (field, isBig) =>
  withMemory(() => {
    const corners = reserve(2 * SQUARE_BYTES);
    check(wasm.kp_field_bounds(field, corners));
    const [min, max] = readSquares(corners, 2, isBig);
    return new Grid(
      [0, 1].map((axis) => [min[axis], max[axis]]),
      valuesOf(field, isBig),
    );
  });

/** Its values are copied out at once, so only `routeTo` needs the field in the module. */
class Field {
  #layout;
  #handle;
  #isBig;
  #grid;

  /**
   * @param {Layout} layout
   * @param {Handle} handle
   * @param {boolean} isBig
   */
  constructor(layout, handle, isBig) {
    this.#layout = layout;
    this.#handle = handle;
    this.#isBig = isBig;
    this.#grid = gridOf(handle.use(), isBig);
  }

  get bounds() {
    return this.#grid.bounds.map((range) => [...range]);
  }

  /** @param {unknown} square */
  at(square) {
    return this.#grid.at(this.#layout.locate(square, false));
  }

  toArray() {
    return this.#grid.cells.slice();
  }

  squares() {
    const { cells } = this.#grid;
    let count = 0;
    for (const value of cells) if (value >= 0) count++;
    requireListable(count);
    /** @type {[Pair, Whole][]} */
    const reached = [];
    cells.forEach((value, index) => {
      if (value >= 0) reached.push([this.#grid.squareAt(index), value]);
    });
    return reached;
  }

  histogram() {
    /** @type {Map<Whole, number>} */
    const counts = new Map();
    for (const value of this.#grid.cells) {
      if (value >= 0) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    return new Map([...counts].sort(([one], [other]) => (one < other ? -1 : 1)));
  }

  /** @param {unknown} square */
  routeTo(square) {
    const target = this.#layout.locate(square, false);
    return withMemory(() => {
      const to = putSquares([target]);
      const field = this.#handle.use();
      return squaresFrom((...buffer) => wasm.kp_field_route(field, to, ...buffer), this.#isBig);
    });
  }
}

/**
 * The two corners of a `kp_bounds`.
 * @type {(window: unknown) => Pair[]}
 */
function toCorners(window) {
  const ranges = toTwo(window ?? [null, null], "a window; give [[minX, maxX], [minY, maxY]]");
  const [[minX, maxX], [minY, maxY]] = Array.from(ranges, toRange);
  return [
    [minX ?? OPEN_MIN, minY ?? OPEN_MIN],
    [maxX ?? OPEN_MAX, maxY ?? OPEN_MAX],
  ];
}

/** @type {(start: unknown) => boolean} */
const isOneSquare = (start) =>
  typeof start === "string" ||
  (isList(start) && (typeof start[0] === "number" || typeof start[0] === "bigint"));

/** @type {(start: unknown, options?: unknown) => Field} */
export function field(start, options) {
  const given = toOptions(options, [...OPTIONS, "window", "within"]);
  const sources = isOneSquare(start) ? [start] : toItems(start, "a start that is not one square");
  const corners = toCorners(given.window);
  const within = isAbsent(given.within) ? -1n : toAtLeast(given.within, 0, "within");

  const costs = given.board instanceof Costs ? given.board : null;
  const layout = layoutFor(costs?.board ?? given.board, sources);
  const { solver, squares, isBig } = costs
    ? questionOnCosts(costs, sources, given)
    : questionOn(layout, layout.solverWith(toSettings(given)), sources);
  const make = costs ? wasm.kp_field_from_costs : wasm.kp_field_new;
  const handle = new Handle(
    (out) =>
      make(solver.use(), putSquares(squares), squares.length, putSquares(corners), within, out),
    wasm.kp_field_free,
  );
  return new Field(layout, handle, isBig);
}
