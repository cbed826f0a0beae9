import { DEFAULTS, differences } from "./question.js";

/** @import {Changes, Question} from "./question.js" */

/** @typedef {{name: string, lesson: string, changes: Changes}} Preset */

/** @type {Preset[]} */
export const PRESETS = [
  {
    name: "One jump (2,1)",
    lesson:
      "Even one move takes three steps: the search ends when the target is dequeued, not when it is first seen.",
    changes: { to: "2,1" },
  },
  {
    name: "Five by five (5,5)",
    lesson:
      "The search finishes each layer before it starts the next, so the first route to arrive is a shortest one.",
    changes: { to: "5,5" },
  },
  {
    name: "Needs a dip (1,1)",
    lesson:
      "Both shortest routes to (1,1) leave the quadrant, by (-1,2) or (2,-1), so the window must dip below zero.",
    changes: { to: "1,1" },
  },
  {
    name: "Clamped at zero",
    lesson:
      "Keep the search at x, y ≥ 0 and it still finds a route to (1,1), but a wrong one: 4 moves, not 2.",
    changes: { to: "1,1", dip: "0" },
  },
  {
    name: "Corner to corner",
    lesson: "The longest trip on a chessboard takes 6 moves, and there are 108 ways to make it.",
    changes: { kind: "bounded", from: "a1", to: "h8" },
  },
  {
    name: "The corner trap a1-b2",
    lesson:
      "A diagonal step usually takes 2 moves. From a corner both such routes leave the board, and it takes 4.",
    changes: { kind: "bounded", from: "a1", to: "b2" },
  },
  {
    name: "The cut-off centre of 3x3",
    lesson:
      "The knight circles all eight outer squares and the queue runs dry: no jump lands on the centre.",
    changes: { kind: "bounded", width: "3", height: "3", from: "a1", to: "b2" },
  },
  {
    name: "Two knights meet",
    lesson:
      "Both move in each turn, so they share one shortest route: half its moves, rounded up, and one may wait.",
    changes: { mode: "meet", kind: "bounded", from: "a1", to: "h7" },
  },
  {
    name: "Around the queen",
    lesson:
      "From h8 to e8 is 3 moves, but 5 if the knight must never stand where the queen could take it.",
    changes: {
      kind: "bounded",
      from: "h8",
      to: "e8",
      fen: "7N/8/8/3q4/8/8/8/8 w - - 0 1",
      safe: "on",
    },
  },
  {
    name: "The hobbled horse",
    lesson:
      "The xiangqi horse cannot pass a wall on its long step. A knight would need 1 move here.",
    changes: { kind: "bounded", from: "d4", to: "e6", piece: "xiangqi-horse", walls: "4,5" },
  },
];

/** @type {(question: Question) => Preset | undefined} */
export const presetOf = (question) =>
  PRESETS.find(({ changes }) => differences(question, { ...DEFAULTS, ...changes }).length === 0);
