// The questions about plain boards, as methods of a solver and as functions.

/** @import {Handle} from "./handle.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Question} from "./question.js" */

import { toItems, toOptions } from "./arguments.js";
import { distancesOn } from "./arrays.js";
import { layoutOf } from "./board.js";
import { check, countFrom, squaresFrom } from "./calls.js";
import { MEET_RULES, findMeeting } from "./meeting.js";
import { OPTIONS, layoutFor, putEnds, questionOn, toModulus } from "./question.js";
import { SETTINGS, toSettings } from "./settings.js";
import { readSize, readWhole } from "./values.js";
import { reserve, wasm, withMemory } from "./wasm.js";

/** @param {Question} question */
const findDistance = (question) =>
  withMemory(() => {
    const answer = reserve(8);
    const [solver, from, to] = putEnds(question);
    check(wasm.kp_distance(solver, from, to, answer));
    const moves = readWhole(answer, question.isBig);
    return moves < 0 ? null : moves;
  });

/** @param {Question} question */
const findRoute = (question) =>
  withMemory(() => {
    const ends = putEnds(question);
    return squaresFrom((...buffer) => wasm.kp_route(...ends, ...buffer), question.isBig);
  });

/** @type {(question: Question, modulus: bigint) => bigint} */
const findCount = (question, modulus) =>
  withMemory(() => {
    const ends = putEnds(question);
    return countFrom((...buffer) => wasm.kp_count_routes(...ends, modulus, ...buffer));
  });

/** @type {(squares: unknown[], options: Record<string, unknown>) => Question} */
function toQuestion(squares, options) {
  const layout = layoutFor(options.board, squares);
  return questionOn(layout, layout.solverWith(toSettings(options)), squares);
}

/** @type {(start: unknown, target: unknown, options?: unknown) => ReturnType<findDistance>} */
export function distance(start, target, options) {
  return findDistance(toQuestion([start, target], toOptions(options, OPTIONS)));
}

/** @type {(start: unknown, target: unknown, options?: unknown) => ReturnType<findRoute>} */
export function route(start, target, options) {
  return findRoute(toQuestion([start, target], toOptions(options, OPTIONS)));
}

/** @type {(start: unknown, target: unknown, options?: unknown) => bigint} */
export function countRoutes(start, target, options) {
  const given = toOptions(options, [...OPTIONS, "mod"]);
  return findCount(toQuestion([start, target], given), toModulus(given.mod));
}

/** @type {(squares: unknown, options?: unknown) => ReturnType<findMeeting>} */
export function meet(squares, options) {
  const given = toOptions(options, [...OPTIONS, ...MEET_RULES]);
  return findMeeting(toQuestion(toItems(squares, "the pieces"), given), given);
}

/**
 * @param {unknown} fromX
 * @param {unknown} fromY
 * @param {unknown} toX
 * @param {unknown} toY
 * @param {unknown} [options]
 */
export function distances(fromX, fromY, toX, toY, options) {
  const given = toOptions(options, OPTIONS);
  const layout = layoutFor(given.board, []);
  return distancesOn(layout, layout.solverWith(toSettings(given)), [fromX, fromY, toX, toY]);
}

export class Solver {
  /** @type {Layout} */
  #layout;
  /** @type {Handle} */
  #handle;

  /**
   * @param {unknown} board
   * @param {unknown} [options]
   */
  constructor(board, options) {
    this.#layout = layoutOf(board);
    this.#handle = this.#layout.solverWith(toSettings(toOptions(options, SETTINGS)));
    // A piece that cannot be is refused now.
    this.#handle.use();
  }

  /** @param {unknown[]} squares */
  #question(squares) {
    return questionOn(this.#layout, this.#handle, squares);
  }

  /** @type {(start: unknown, target: unknown) => ReturnType<findDistance>} */
  distance(start, target) {
    return findDistance(this.#question([start, target]));
  }

  /** @type {(start: unknown, target: unknown) => boolean} */
  reachable(start, target) {
    const question = this.#question([start, target]);
    return withMemory(() => {
      const answer = reserve(4);
      check(wasm.kp_reachable(...putEnds(question), answer));
      return readSize(answer) !== 0;
    });
  }

  /** @type {(start: unknown, target: unknown) => ReturnType<findRoute>} */
  route(start, target) {
    return findRoute(this.#question([start, target]));
  }

  /** @type {(start: unknown, target: unknown, options?: unknown) => bigint} */
  countRoutes(start, target, options) {
    return findCount(this.#question([start, target]), toModulus(toOptions(options, ["mod"]).mod));
  }

  /** @type {(squares: unknown, options?: unknown) => ReturnType<findMeeting>} */
  meet(squares, options) {
    const question = this.#question(toItems(squares, "the pieces"));
    return findMeeting(question, toOptions(options, MEET_RULES));
  }

  /**
   * @param {unknown} fromX
   * @param {unknown} fromY
   * @param {unknown} toX
   * @param {unknown} toY
   */
  distances(fromX, fromY, toX, toY) {
    return distancesOn(this.#layout, this.#handle, [fromX, fromY, toX, toY]);
  }
}
