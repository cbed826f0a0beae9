// The piece and the limits, which with a board make a solver.

/** @import {Pair} from "./values.js" */

import { isAbsent, toAtLeast, toItems, toPair, toText } from "./arguments.js";
import { InvalidInput, shown } from "./errors.js";
import { putSquares, putText, readSize } from "./values.js";
import { heap, reserve, wasm } from "./wasm.js";

export const SETTINGS = ["piece", "jumps", "maxMemory", "maxMoves", "maxTime"];

/**
 * @typedef {object} Settings
 * @property {string} key The same for equal settings.
 * @property {string} [piece]
 * @property {Pair[]} [jumps]
 * @property {bigint} [maxMemory]
 * @property {bigint} [maxMoves]
 * @property {number} [maxTime]
 */

/** @type {(piece: unknown) => string} */
function toPiece(piece) {
  if (typeof piece === "string") return toText(piece, "piece");
  return toPair(piece, 'a piece; give a name like "zebra" or steps like [2, 3]', "a step").join();
}

/** @type {(options: Record<string, unknown>) => Settings} */
export function toSettings({ piece, jumps, maxMemory, maxMoves, maxTime }) {
  /** @type {Settings} */
  const settings = { key: "" };
  if (!isAbsent(piece)) settings.key += `piece\0${(settings.piece = toPiece(piece))}`;
  if (!isAbsent(jumps)) {
    if (!isAbsent(piece)) throw new InvalidInput("jumps cannot be combined with piece");
    settings.jumps = toItems(jumps, "jumps").map((jump) =>
      toPair(jump, "a jump; give a list like [[1, 2], [2, 1]]", "a step"),
    );
    settings.key += `jumps\0${settings.jumps}`;
  }
  if (isAbsent(maxMemory ?? maxMoves ?? maxTime)) return settings;

  if (!isAbsent(maxMemory)) settings.maxMemory = toAtLeast(maxMemory, 1, "maxMemory");
  if (!isAbsent(maxMoves)) settings.maxMoves = toAtLeast(maxMoves, 0, "maxMoves");
  if (!isAbsent(maxTime)) {
    if (typeof maxTime !== "number" || !(maxTime > 0)) {
      throw new InvalidInput(`maxTime must be seconds above 0, not ${shown(maxTime)}`);
    }
    settings.maxTime = maxTime;
  }
  settings.key += `\0${[settings.maxMemory, settings.maxMoves, settings.maxTime]}`;
  return settings;
}

/**
 * A `kp_limits`.
 * @type {(settings: Settings) => number}
 */
function putLimits({ maxMemory, maxMoves, maxTime }) {
  const limits = reserve(32);
  wasm.kp_default_limits(limits);
  if (maxMemory !== undefined) heap.setBigUint64(limits, maxMemory, true);
  if (maxMoves !== undefined) heap.setBigInt64(limits + 8, maxMoves, true);
  if (maxTime !== undefined) heap.setFloat64(limits + 16, maxTime, true);
  return limits;
}

/**
 * Makes a `kp_solver` as a C function would, and returns the status.
 * @type {(board: number, settings: Settings, out: number) => number}
 */
export function makeSolver(board, settings, out) {
  const { piece, jumps } = settings;
  const limits = putLimits(settings);
  const offsets = putSquares(jumps ?? []);
  let status = wasm.js_solver_new(board, putText(piece), out);
  /** @param {(solver: number) => number} copy */
  const replaceBy = (copy) => {
    if (status !== 0) return;
    const solver = readSize(out);
    status = copy(solver);
    wasm.kp_solver_free(solver);
  };
  if (jumps) replaceBy((solver) => wasm.kp_solver_with_jumps(solver, offsets, jumps.length, out));
  replaceBy((solver) => wasm.kp_solver_with_limits(solver, limits, out));
  return status;
}
