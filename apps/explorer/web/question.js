// What the user has asked, as typed, and how it is spelt to the library.

/** The names are those of the form's fields and of the address, so saved links depend on them. */
export const DEFAULTS = Object.freeze({
  mode: "search",
  from: "0,0",
  to: "5,5",
  kind: "infinite",
  dip: "",
  width: "8",
  height: "8",
  /** The piece is `jumps` if that is set, or else `piece`, or else the leaper of `a` and `b`. */
  a: "1",
  b: "2",
  piece: "",
  jumps: "",
  fen: "",
  safe: "",
  walls: "",
});

/** @typedef {keyof typeof DEFAULTS} Field */
/** @typedef {Readonly<Record<Field, string>>} Question */
/** @typedef {Partial<Question>} Changes */
/** @typedef {"from" | "to"} End */

export const FIELDS = /** @type {Field[]} */ (Object.keys(DEFAULTS));
export const ENDS = /** @type {const} */ (["from", "to"]);

/** @type {(one: Question, other: Question) => Field[]} */
export const differences = (one, other) => FIELDS.filter((field) => one[field] !== other[field]);

/** @type {(question: Question) => Set<string>} */
export const wallsOf = (question) => new Set(question.walls.split(" ").filter(Boolean));

/** @type {(question: Question) => boolean} */
export const hasPosition = (question) => question.fen.trim() !== "";

/**
 * The fields that `answer_request` reads.
 * @param {Question} question
 * @param {readonly string[]} fit The ends that may be moved onto the board.
 * @returns {Record<string, string>}
 */
export function requestOf({ kind, width, height, a, b, piece, ...rest }, fit = []) {
  /** @type {Record<string, string>} */
  const board = kind === "infinite" ? { board: kind } : { width, height };
  return { ...rest, ...board, piece: piece.trim() || `${a},${b}`, fit: fit.join(" ") };
}
