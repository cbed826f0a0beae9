// What the user has asked, as typed, and how it is spelt in the address and to the library.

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

export const FIELDS = /** @type {Field[]} */ (Object.keys(DEFAULTS));
export const ENDS = /** @type {const} */ (["from", "to"]);

/** @type {(one: Question, other: Question) => Field[]} */
export const differences = (one, other) => FIELDS.filter((field) => one[field] !== other[field]);

/** @type {(question: Question) => Set<string>} */
export const wallsOf = (question) => new Set(question.walls.split(" ").filter(Boolean));

/** @type {(question: Question) => boolean} */
export const hasPosition = (question) => question.fen.trim() !== "";

/**
 * A step of Infinity is the end of the search. An empty address is the start of the first lesson.
 * @param {string} hash
 * @returns {{question: Question, step: number}}
 */
export function readAddress(hash) {
  const given = new URLSearchParams(hash.slice(1));
  const question = /** @type {Record<Field, string>} */ ({ ...DEFAULTS });
  for (const field of FIELDS) question[field] = given.get(field) ?? DEFAULTS[field];
  if (question.mode !== "meet") question.mode = "search";
  if (question.kind !== "infinite") question.kind = "bounded";
  if (question.safe) question.safe = "on";
  const step = given.get("step") ?? (hash.length > 1 ? "" : "0");
  return { question, step: /^\d+$/.test(step) ? Number(step) : Infinity };
}

/** @type {(question: Question, step: number) => string} */
export function writeAddress(question, step) {
  const query = new URLSearchParams();
  for (const field of differences(question, DEFAULTS)) query.set(field, question[field]);
  if (step !== Infinity) query.set("step", String(step));
  return `#${query.toString().replaceAll("%2C", ",").replaceAll("%2F", "/") || `to=${question.to}`}`;
}

/**
 * The fields that `answer_request` reads.
 * @param {Question} question
 * @param {readonly string[]} fit The ends that may be moved onto the board.
 */
export function requestOf(question, fit = []) {
  const { mode, kind, width, height, from, to, a, b, jumps, dip, fen, safe, walls } = question;
  const board = kind === "infinite" ? kind : `${width}x${height}`;
  const piece = question.piece.trim() || `${a},${b}`;
  return { mode, board, from, to, piece, jumps, dip, fen, safe, walls, fit: fit.join(" ") };
}
