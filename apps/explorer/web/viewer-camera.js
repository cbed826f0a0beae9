/** @import {Square, Story} from "./viewer-story.js" */
/** @import {Point} from "./viewer-pens.js" */

const LABEL_ROOM = 30;
const EDGE = 8;
const LARGEST_CELL = 96;

/** Places a story's board, with room round it for the jumps that leave it, on a page. */
export class Camera {
  /**
   * @param {Story} story
   * @param {Point} page
   */
  constructor(story, page) {
    const { x, y } = story.drawn;
    this.page = page;
    /** The squares of room on each side. */
    this.margin = story.meeting ? 0 : story.reach;
    const columns = x[1] - x[0] + 1 + 2 * this.margin;
    const rows = y[1] - y[0] + 1 + 2 * this.margin;
    const fit = Math.min(
      (page[0] - LABEL_ROOM - EDGE) / columns,
      (page[1] - LABEL_ROOM - EDGE) / rows,
      LARGEST_CELL,
    );
    // Whole pixels leave no seams between squares.
    this.cell = fit >= 3 ? Math.floor(fit) : Math.max(0.01, fit);
    const [width, height] = [columns * this.cell, rows * this.cell];
    /** The edges of the board and its margin that carry the coordinates. */
    this.left = Math.round((page[0] + LABEL_ROOM - width) / 2);
    this.bottom = Math.round((page[1] - LABEL_ROOM + height) / 2) + EDGE / 2;
    /** @type {Point} */
    this.centre = [this.left + width / 2, this.bottom - height / 2];
    this.yDirection = story.lastRow === null ? -1 : 1;
    /** @type {Point} */
    this.middle = [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2];
  }

  /**
   * @param {Square} square
   * @returns {Point}
   */
  centreOf([x, y]) {
    return [
      this.centre[0] + (x - this.middle[0]) * this.cell,
      this.centre[1] + (y - this.middle[1]) * this.cell * this.yDirection,
    ];
  }

  /**
   * @param {Point} point
   * @returns {Square}
   */
  squareAt([x, y]) {
    return [
      Math.floor(this.middle[0] + (x - this.centre[0]) / this.cell + 0.5),
      Math.floor(this.middle[1] + ((y - this.centre[1]) / this.cell) * this.yDirection + 0.5),
    ];
  }
}
