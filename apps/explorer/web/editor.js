import { byId } from "./viewer-dom.js";
import { same, squareName } from "./viewer-story.js";

/** @import {Settings} from "./settings.js" */
/** @import {Square} from "./viewer-story.js" */
/** @import {Viewer} from "./viewer.js" */

/** @typedef {"from" | "to" | "wall" | "erase"} Tool */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ENDS = /** @type {const} */ (["from", "to"]);
/** On small squares an end can be picked up from this many pixels away. */
const GRIP = 12;

/** Moves the ends and paints walls, by pointer and by keyboard. */
export class Editor {
  /** @type {{tool: Tool, last: Square} | null} */
  #stroke = null;

  /**
   * @param {Viewer} viewer
   * @param {Settings} settings
   * @param {() => void} onEdit
   */
  constructor(viewer, settings, onEdit) {
    this.viewer = viewer;
    this.settings = settings;
    this.onEdit = onEdit;
    const { canvas } = viewer;
    canvas.tabIndex = 0;
    canvas.classList.add("editable");
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-describedby", "hint");
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#drag(event);
    canvas.onlostpointercapture = () => {
      this.#stroke = null;
      viewer.holdsCamera = false;
      viewer.redraw();
    };
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onblur = () => this.#moveCursor(null);
  }

  /** Brings both ends onto a board that has just changed. */
  keepEndsOnBoard() {
    const story = this.viewer.timeline?.story;
    const size = this.settings.size();
    if (!story || !size?.every((side) => side >= 1)) return;
    for (const end of ENDS) {
      const inside = /** @type {Square} */ (
        story[end].map((value, axis) => Math.min(size[axis], Math.max(1, value)))
      );
      if (!same(inside, story[end])) this.settings.field(end).value = squareName(story, inside);
    }
  }

  /** @type {(square: Square) => Tool} */
  #wallTool(square) {
    return this.settings.walls.has(String(square)) ? "erase" : "wall";
  }

  /** @type {(event: PointerEvent) => Tool | undefined} */
  #endUnder({ offsetX, offsetY }) {
    const { camera, timeline } = this.viewer;
    if (!camera || !timeline) return undefined;
    /** @type {(end: "from" | "to") => number} */
    const gap = (end) => {
      const [x, y] = camera.centreOf(timeline.story[end]);
      return Math.max(Math.abs(x - offsetX), Math.abs(y - offsetY));
    };
    const nearest = gap("from") < gap("to") ? "from" : "to";
    return gap(nearest) <= Math.max(GRIP, camera.cell / 2) ? nearest : undefined;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const square = this.viewer.camera?.squareAt([event.offsetX, event.offsetY]);
    if (!square || event.button !== 0) return;
    const end = this.#endUnder(event);
    this.#stroke = { tool: end ?? this.#wallTool(square), last: square };
    this.viewer.holdsCamera = true;
    this.viewer.canvas.setPointerCapture(event.pointerId);
    if (!end) this.#apply(this.#stroke.tool, [square]);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const stroke = this.#stroke;
    const square = this.viewer.camera?.squareAt([event.offsetX, event.offsetY]);
    if (!stroke) this.viewer.canvas.style.cursor = this.#endUnder(event) ? "grab" : "";
    if (!stroke || !square || same(square, stroke.last)) return;
    // A quick stroke skips squares between two events.
    const [x, y] = stroke.last;
    const length = Math.max(Math.abs(square[0] - x), Math.abs(square[1] - y));
    const squares = Array.from({ length }, (_, index) => {
      const share = (index + 1) / length;
      return /** @type {Square} */ ([
        Math.round(x + (square[0] - x) * share),
        Math.round(y + (square[1] - y) * share),
      ]);
    });
    stroke.last = square;
    this.#apply(stroke.tool, squares);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const cursor = this.viewer.cursor ?? this.viewer.timeline?.story.from;
    if (!cursor || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    /** @type {Record<string, Tool | undefined>} */
    const tools = { s: "from", t: "to", w: this.#wallTool(cursor) };
    const tool = tools[event.key.toLowerCase()];
    if (!arrow && !tool) return;
    event.preventDefault();
    /** @type {Square} */
    const next = arrow ? [cursor[0] + arrow[0], cursor[1] + arrow[1]] : cursor;
    if (this.#isOnBoard(next)) this.#moveCursor(next);
    if (tool) this.#apply(tool, [cursor]);
  }

  /** @param {Square | null} square */
  #moveCursor(square) {
    const story = this.viewer.timeline?.story;
    byId("cursor", HTMLElement).textContent =
      story && square ? `Cursor on ${squareName(story, square)}` : "";
    this.viewer.cursor = square;
    this.viewer.redraw();
  }

  /** @param {Square} square */
  #isOnBoard(square) {
    const size = this.settings.size();
    return !size || square.every((value, axis) => value >= 1 && value <= size[axis]);
  }

  /** @type {(tool: Tool, squares: Square[]) => void} */
  #apply(tool, squares) {
    const story = this.viewer.timeline?.story;
    if (!story) return;
    const { walls } = this.settings;
    for (const square of squares.filter((each) => this.#isOnBoard(each))) {
      if (tool === "erase") walls.delete(String(square));
      else if (tool === "wall" && !ENDS.some((end) => same(story[end], square)))
        walls.add(String(square));
      else if (tool !== "wall" && !walls.has(String(square)))
        this.settings.field(tool).value = squareName(story, square);
    }
    this.settings.walls = walls;
    this.onEdit();
  }
}
