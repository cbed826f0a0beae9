/** @import {Box, Square, Story} from "./viewer-story.js" */
/** @import {Point} from "./viewer-pens.js" */

const LABEL_ROOM = 26;
const EDGE = 6;
const LARGEST_CELL = 96;

/**
 * The squares to show: a story's board, with room round it for the jumps that leave it.
 * @type {(story: Story) => Box}
 */
export function viewOf({ drawn: { x, y }, meeting, reach }) {
  const margin = meeting ? 0 : reach;
  return { x: [x[0] - margin, x[1] + margin], y: [y[0] - margin, y[1] + margin] };
}

/** Places a view on a page, with room for coordinates on its left and beneath it. */
export class Camera {
  /**
   * @param {Box} view
   * @param {Point} page
   * @param {boolean} yRunsDown
   */
  constructor(view, page, yRunsDown) {
    const { x, y } = view;
    this.view = view;
    this.page = page;
    const [columns, rows] = [x[1] - x[0] + 1, y[1] - y[0] + 1];
    const longestLabel = Math.max(String(y[0]).length, String(y[1]).length);
    const leftRoom = Math.max(LABEL_ROOM, 9 * longestLabel);
    const fit = Math.min(
      (page[0] - leftRoom - EDGE) / columns,
      (page[1] - LABEL_ROOM - EDGE) / rows,
      LARGEST_CELL,
    );
    // Whole pixels leave no seams between squares.
    this.cell = fit >= 3 ? Math.floor(fit) : Math.max(0.01, fit);
    const [width, height] = [columns * this.cell, rows * this.cell];
    this.left = Math.round((page[0] + leftRoom - EDGE - width) / 2);
    this.top = Math.round((page[1] - LABEL_ROOM + EDGE - height) / 2);
    this.right = this.left + width;
    this.bottom = this.top + height;
    this.yRunsDown = yRunsDown;
  }

  /**
   * @param {Square} square
   * @returns {Point}
   */
  centreOf([x, y]) {
    const row = this.yRunsDown ? y - this.view.y[0] : this.view.y[1] - y;
    return [this.left + (x - this.view.x[0] + 0.5) * this.cell, this.top + (row + 0.5) * this.cell];
  }

  /**
   * @param {Point} point
   * @returns {Square}
   */
  squareAt([x, y]) {
    const row = Math.floor((y - this.top) / this.cell);
    return [
      this.view.x[0] + Math.floor((x - this.left) / this.cell),
      this.yRunsDown ? this.view.y[0] + row : this.view.y[1] - row,
    ];
  }
}
