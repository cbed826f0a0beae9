/** @import {Whole} from "../knightpath.js" */
/** @import {Board} from "./board.js" */
/** @import {Question} from "./question.js" */
/** @import {Pair} from "./values.js" */

import { toGrid, toOptions, toOrigin, toWhole } from "./arguments.js";
import { layoutOf, maskedBoard } from "./board.js";
import { countFrom, squaresFrom } from "./calls.js";
import { InvalidInput, shown } from "./errors.js";
import { Grid } from "./grid.js";
import { Handle } from "./handle.js";
import { putEnds, questionOn, toModulus } from "./question.js";
import { SETTINGS, toSettings } from "./settings.js";
import { putBytes, readWhole } from "./values.js";
import { reserve, wasm, withMemory } from "./wasm.js";

/**
 * A wall's is -1.
 * @type {(value: unknown) => number}
 */
export function toCost(value) {
  const cost = toWhole(value, "a cost");
  if (cost > 1e6) throw new InvalidInput(`a cost must be at most 10^6, not ${cost}`);
  return cost < 0 ? -1 : Number(cost);
}

/**
 * A question whose `solver` is a `kp_costs`.
 * @type {(costs: unknown, squares: unknown[], options: Record<string, unknown>) => Question}
 */
export let questionOnCosts;

/** What the package itself gives the constructor, for a map that it has read. */
export class CostsOfMap {
  /**
   * @param {Board} board
   * @param {Int32Array} cells
   */
  constructor(board, cells) {
    this.board = board;
    this.cells = cells;
  }
}

/** @type {(rows: unknown, origin: number) => CostsOfMap} */
function costsOfRows(rows, origin) {
  const { width, height, cells } = toGrid(rows, "the costs", Int32Array, toCost);
  const walls = new Uint8Array(cells.length).map((_, index) => Number(cells[index] < 0));
  return new CostsOfMap(maskedBoard({ width, height, cells: walls }, origin), cells);
}

export class Costs {
  #board;
  #grid;
  /**
   * For each solver, the costs with its piece and limits.
   * @type {WeakMap<Handle, Handle>}
   */
  #handles = new WeakMap();

  static {
    questionOnCosts = (costs, squares, options) => {
      if (!(costs instanceof Costs)) {
        throw new InvalidInput(`costs must be a Costs, not ${shown(costs)}`);
      }
      const layout = layoutOf(costs.#board);
      return questionOn(layout, costs.#handleFor(layout.solverWith(toSettings(options))), squares);
    };
  }

  /**
   * @param {unknown} rows
   * @param {unknown} origin
   */
  constructor(rows, origin = 0) {
    const { board, cells } =
      rows instanceof CostsOfMap ? rows : costsOfRows(rows, toOrigin(origin));
    this.#board = board;
    this.#grid = new Grid(/** @type {Pair[]} */ (board.bounds), cells);
  }

  /** @param {Handle} solver */
  #handleFor(solver) {
    const { cells } = this.#grid;
    const handle =
      this.#handles.get(solver) ??
      new Handle(
        (out) => wasm.kp_costs_new(solver.use(), putBytes(cells), cells.length, out),
        wasm.kp_costs_free,
      );
    this.#handles.set(solver, handle);
    return handle;
  }

  get board() {
    return this.#board;
  }

  /** @param {unknown} square */
  at(square) {
    return this.#grid.at(layoutOf(this.#board).locate(square, false));
  }

  /** This also tells costs from a set of options. */
  get [Symbol.toStringTag]() {
    return "Costs";
  }
}

/**
 * @param {unknown} start
 * @param {unknown} target
 * @param {unknown} costs
 * @param {unknown} [options]
 * @returns {{cost: Whole, route: Pair[]} | null}
 */
export function cheapest(start, target, costs, options) {
  const question = questionOnCosts(costs, [start, target], toOptions(options, SETTINGS));
  return withMemory(() => {
    const cost = reserve(8);
    const ends = putEnds(question);
    const route = squaresFrom(
      (...buffer) => wasm.kp_cheapest(...ends, cost, ...buffer),
      question.isBig,
    );
    return route && { cost: readWhole(cost, question.isBig), route };
  });
}

/** @type {(start: unknown, target: unknown, costs: unknown, options?: unknown) => bigint} */
export function countCheapest(start, target, costs, options) {
  const given = toOptions(options, [...SETTINGS, "mod"]);
  const question = questionOnCosts(costs, [start, target], given);
  const modulus = toModulus(given.mod);
  return withMemory(() => {
    const ends = putEnds(question);
    return countFrom((...buffer) => wasm.kp_count_cheapest(...ends, modulus, ...buffer));
  });
}
