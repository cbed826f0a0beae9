import { element } from "./viewer-dom.js";
import { same, squareName } from "./viewer-story.js";

/** @import {Square, Timeline} from "./viewer-story.js" */

/** Earlier rows are a scrub away; holding thousands would make playing stutter. */
const ROWS_KEPT = 40;
const QUEUE_SHOWN = 6;
const LANDINGS = /** @type {const} */ (["new", "outside", "seen", "blocked"]);

/** The dry-run table, or the turns of a meeting, up to the present moment. */
export class DryRunTable {
  #head = element("tr");
  #body = element("tbody");
  /** @type {Map<number, HTMLTableRowElement>} */
  #rows = new Map();
  /** @type {Timeline | null} */
  #timeline = null;
  #moment = -1;

  root = element(
    "div",
    { class: "table panel", tabindex: "0", role: "region", "aria-label": "Dry run" },
    element("table", {}, element("thead", {}, this.#head), this.#body),
  );

  /**
   * @param {Timeline} timeline
   * @param {number} moment
   */
  show(timeline, moment) {
    if (timeline === this.#timeline && moment === this.#moment) return;
    if (timeline !== this.#timeline) {
      const titles = timeline.story.meeting
        ? ["Turn", "Blue knight", "Orange knight"]
        : ["Dequeued", "Moves", "Jumps", "Queue after"];
      this.#head.replaceChildren(...titles.map((title) => element("th", { scope: "col" }, title)));
      this.#rows.clear();
    }
    this.#timeline = timeline;
    this.#moment = moment;
    const rows = new Map();
    for (let row = Math.max(0, moment - ROWS_KEPT + 1); row <= moment; row++) {
      const cells = () => (timeline.story.meeting ? turnCells : stepCells)(timeline, row);
      rows.set(
        row,
        this.#rows.get(row) ?? element("tr", {}, ...cells().map((cell) => element("td", {}, cell))),
      );
    }
    this.#rows = rows;
    this.#body.replaceChildren(...rows.values());
    this.root.scrollTop = this.root.scrollHeight;
  }
}

/** @type {(timeline: Timeline, turn: number) => (Node | string)[]} */
function turnCells({ story }, turn) {
  const routes = story.meeting?.routes.length ? story.meeting.routes : [[story.from], [story.to]];
  /** @type {(route: Square[]) => string} */
  const place = (route) =>
    squareName(story, route[turn]) +
    (turn > 0 && same(route[turn], route[turn - 1]) ? " (waits)" : "");
  return [String(turn), ...routes.map(place)];
}

/** @type {(timeline: Timeline, moment: number) => (Node | string)[]} */
function stepCells({ story, enqueued, enqueuedBy }, moment) {
  /** @type {(squares: Square[]) => string} */
  const names = (squares) => squares.map((square) => squareName(story, square)).join(" ");
  const waiting = Math.max(0, enqueuedBy[moment] - moment);
  const front = enqueued
    .slice(moment, moment + Math.min(waiting, QUEUE_SHOWN))
    .map(({ square }) => square);
  const queue =
    (names(front) || "empty") +
    (waiting > QUEUE_SHOWN ? ` +${waiting - QUEUE_SHOWN}\u00A0more` : "");
  const step = story.steps[moment - 1];
  if (!step) return ["", "", waiting > 0 ? "Enqueue the start." : "The start is blocked.", queue];
  const lines = LANDINGS.filter((landing) => step[landing].length > 0).map((landing) =>
    element(
      "div",
      { class: "landing" },
      element("span", { class: landing }, landing),
      names(step[landing]),
    ),
  );
  const jumps =
    lines.length > 0 ? element("div", {}, ...lines) : element("strong", {}, "The target: stop.");
  return [squareName(story, step.square), String(step.moves), jumps, queue];
}
