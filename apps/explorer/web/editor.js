import { ENDS, wallsOf } from "./question.js";
import { byId } from "./viewer-dom.js";
import { between, contains, nearestIn, overlap, same, squareName } from "./viewer-story.js";

/** @import {Changes} from "./question.js" */
/** @import {Session} from "./session.js" */
/** @import {Square, Story} from "./viewer-story.js" */
/** @import {Viewer} from "./viewer.js" */

/** @typedef {"from" | "to" | "wall" | "erase"} Action */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** On small squares an end can be picked up from this many pixels away. */
const GRIP = 16;

/** Turns the pointer and the keyboard on the board into edits. A whole stroke is one edit. */
export class Editor {
  #viewer;
  #session;
  #isDrawing = false;
  /** @type {{action: Action, last: Square, changes: Changes} | null} */
  #stroke = null;

  /**
   * @param {Viewer} viewer
   * @param {Session} session
   */
  constructor(viewer, session) {
    this.#viewer = viewer;
    this.#session = session;
    const { canvas } = viewer;
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-describedby", "hint");
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#drag(event);
    canvas.onpointerup = () => this.#release();
    canvas.onpointercancel = () => this.#abandon();
    // A finger that has taken hold of an end must not scroll the page; any other may.
    const holdStill = (/** @type {TouchEvent} */ event) =>
      this.#stroke && !this.#isDrawing && event.cancelable && event.preventDefault();
    canvas.addEventListener("touchstart", holdStill, { passive: false });
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onfocus = () => canvas.matches(":focus-visible") && this.#moveCursor([0, 0]);
    canvas.onblur = () => viewer.showCursor(null);

    const tools = ["move", "draw"].map((id) => byId(id, HTMLButtonElement));
    for (const picked of tools) {
      picked.onclick = () => {
        for (const tool of tools) tool.setAttribute("aria-pressed", String(tool === picked));
        this.#isDrawing = canvas.classList.toggle("drawing", picked.id === "draw");
      };
    }
    byId("clear", HTMLButtonElement).onclick = () => session.edit({ walls: "" });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A second finger makes it a pinch.
    if (!event.isPrimary) return this.#abandon();
    const square = this.#viewer.camera?.squareAt([event.offsetX, event.offsetY]);
    const action = this.#endUnder(event) ?? (this.#isDrawing && square && this.#wallAction(square));
    if (!square || !action || event.button !== 0) return;
    this.#stroke = { action, last: square, changes: {} };
    this.#viewer.canvas.setPointerCapture(event.pointerId);
    if (action === "wall" || action === "erase") this.#extendStroke([square]);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const stroke = this.#stroke;
    const square = this.#viewer.camera?.squareAt([event.offsetX, event.offsetY]);
    if (!stroke) this.#viewer.canvas.classList.toggle("over-end", Boolean(this.#endUnder(event)));
    if (!stroke || !square || same(square, stroke.last)) return;
    // A quick stroke skips squares between two events.
    const { last } = stroke;
    const length = Math.max(Math.abs(square[0] - last[0]), Math.abs(square[1] - last[1]));
    const squares = Array.from({ length }, (_, index) => {
      return /** @type {Square} */ (between(last, square, (index + 1) / length).map(Math.round));
    });
    stroke.last = square;
    this.#extendStroke(squares);
  }

  /** @param {Square[]} squares */
  #extendStroke(squares) {
    const stroke = this.#stroke;
    const changes = stroke && this.#changesFor(stroke.action, squares);
    if (stroke && changes) this.#session.preview((stroke.changes = changes));
  }

  #release() {
    const changes = this.#stroke?.changes;
    this.#stroke = null;
    if (changes) this.#session.edit(changes);
  }

  #abandon() {
    this.#stroke = null;
    if (this.#session.isPreviewing) this.#session.preview(null);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "escape") this.#abandon();
    const arrow = ARROWS[event.key];
    if (!arrow && !["s", "t", "w"].includes(key)) return;
    event.preventDefault();
    const cursor = this.#moveCursor(arrow ?? [0, 0]);
    if (!cursor || arrow || event.repeat) return;
    const action = key === "s" ? "from" : key === "t" ? "to" : this.#wallAction(cursor);
    const changes = this.#changesFor(action, [cursor]);
    if (changes) this.#session.edit(changes);
  }

  /** @param {Square} by */
  #moveCursor([dx, dy]) {
    const { story, camera, cursor } = this.#viewer;
    if (!story || !camera) return null;
    const [x, y] = cursor ?? story.from;
    const reachable = story.isInfinite ? camera.view : overlap(camera.view, story.drawn);
    const square = nearestIn(reachable, [x + dx, y + dy]);
    byId("cursor", HTMLElement).textContent = `Cursor on ${squareName(story, square)}`;
    this.#viewer.showCursor(square);
    return square;
  }

  /** @type {(event: PointerEvent) => Action | undefined} */
  #endUnder({ offsetX, offsetY }) {
    const { camera, story } = this.#viewer;
    if (!camera || !story) return undefined;
    /** @type {(end: "from" | "to") => number} */
    const gap = (end) => {
      const [x, y] = camera.centreOf(story[end]);
      return Math.max(Math.abs(x - offsetX), Math.abs(y - offsetY));
    };
    const nearest = gap("from") < gap("to") ? "from" : "to";
    const grip = Math.max(this.#isDrawing ? 0 : GRIP, camera.cell / 2);
    return gap(nearest) <= grip ? nearest : undefined;
  }

  /** @type {(square: Square) => Action} */
  #wallAction(square) {
    return wallsOf(this.#session.question).has(String(square)) ? "erase" : "wall";
  }

  /**
   * Null if the action changes nothing on these squares.
   * @type {(action: Action, squares: Square[]) => Changes | null}
   */
  #changesFor(action, squares) {
    const { story, camera } = this.#viewer;
    if (!story || !camera) return null;
    const walls = wallsOf(this.#session.question);
    const inView = squares.filter((square) => contains(camera.view, square));
    if (action === "from" || action === "to") {
      const isFree = (/** @type {Square} */ square) =>
        (story.isInfinite || contains(story.drawn, square)) && !walls.has(String(square));
      const square = inView.filter(isFree).at(-1);
      return square ? { [action]: squareName(story, square) } : null;
    }
    const before = walls.size;
    for (const square of inView) {
      if (action === "erase") walls.delete(String(square));
      else if (takesWall(story, square)) walls.add(String(square));
    }
    return walls.size === before ? null : { walls: [...walls].join(" ") };
  }
}

/**
 * A wall goes only where it would be seen and would matter.
 * @type {(story: Story, square: Square) => boolean}
 */
function takesWall(story, square) {
  const taken = [
    ...ENDS.map((end) => story[end]),
    ...story.pieces.map((piece) => piece.square),
    ...story.attacked,
  ];
  return contains(story.drawn, square) && !taken.some((each) => same(each, square));
}
