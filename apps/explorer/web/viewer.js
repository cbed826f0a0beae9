import { Camera, viewOf } from "./viewer-camera.js";
import { byId, element } from "./viewer-dom.js";
import { Figures } from "./viewer-figures.js";
import { legendItems } from "./viewer-legend.js";
import { themeOf } from "./viewer-marks.js";
import { Painter } from "./viewer-painter.js";
import { canvasPen } from "./viewer-pens.js";
import { pictureOf } from "./viewer-picture.js";
import { Player } from "./viewer-player.js";
import { Timeline, nearestIn, questionText } from "./viewer-story.js";
import { DryRunTable } from "./viewer-table.js";

/** @import {Box, Square, Story} from "./viewer-story.js" */

/** Shows a story: the board, the player, the figures, the dry-run table and the legend. */
export class Viewer {
  canvas = element("canvas", { role: "img" });
  player = new Player(() => this.#redraw());
  /** @type {Camera | null} */
  camera = null;
  /** @type {Square | null} */
  cursor = null;

  /** @type {Timeline | null} */
  #timeline = null;
  /** @type {Box | null} */
  #view = null;
  /** @type {Square[]} */
  #drawnWalls = [];

  #question = element("h2");
  #frame = element("div", { class: "frame" }, this.canvas);
  #figures = new Figures();
  #warning = element("p", { class: "warning", role: "status" });
  #note = element("p", { class: "note" });
  #table = new DryRunTable();
  #legend = element("ul", { class: "legend", "aria-label": "Legend" });
  #fit = element("button", { type: "button", hidden: "" }, "Show all");

  /** @param {HTMLElement} parent */
  constructor(parent) {
    const save = element("button", { type: "button" }, "Save SVG");
    save.onclick = () => this.#save();
    const actions = element("div", { class: "actions" }, this.player.speedControl, this.#fit, save);
    this.#fit.onclick = () => {
      this.#setView(false);
      this.#redraw();
    };
    const bar = element("div", { class: "bar" }, this.#question);
    const report = [this.#figures.root, this.#warning, this.#note, this.#table.root];
    parent.prepend(
      element("section", { class: "board panel" }, bar, this.#frame, this.player.root),
      element("section", { class: "report" }, ...report),
      element("section", { class: "key panel" }, this.#legend, actions),
    );
    new ResizeObserver(() => this.#redraw()).observe(this.#frame);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#showLegend();
      this.#redraw();
    });
  }

  get story() {
    return this.#timeline?.story ?? null;
  }

  /**
   * Makes room for the parts of a page that can edit the board.
   * @param {{tools: HTMLElement, notice: HTMLElement}} parts
   */
  adopt({ tools, notice }) {
    this.#question.after(tools);
    this.#frame.append(notice);
    this.#fit.hidden = false;
  }

  /**
   * @param {Story} story
   * @param {number} step
   * @param {boolean} keepsView Whether squares stay where they are, even if the window has changed.
   */
  show(story, step, keepsView = false) {
    this.#question.textContent = this.#question.title = questionText(story);
    this.canvas.setAttribute("aria-label", `The board: ${questionText(story)}`);
    this.#note.textContent = story.note;
    this.#warning.textContent = story.warning;
    this.#timeline = new Timeline(story);
    this.#setView(keepsView);
    this.#showLegend();
    this.player.load(this.#timeline, step);
  }

  /** @param {Square | null} square */
  showCursor(square) {
    if (square === this.cursor) return;
    this.cursor = square;
    this.#redraw();
  }

  /**
   * They appear at once, ahead of the story that takes them into account.
   * @param {Square[]} walls
   */
  showDrawnWalls(walls) {
    if (String(walls) === String(this.#drawnWalls)) return;
    this.#drawnWalls = walls;
    this.#redraw();
  }

  /** @param {boolean} keepsView */
  #setView(keepsView) {
    if (!this.story) return;
    const whole = viewOf(this.story);
    if (!keepsView || !this.#view) this.#view = whole;
    this.#fit.disabled = JSON.stringify(this.#view) === JSON.stringify(whole);
    this.cursor &&= nearestIn(this.#view, this.cursor);
  }

  #showLegend() {
    if (this.story) this.#legend.replaceChildren(...legendItems(this.story, themeOf(this.canvas)));
  }

  #redraw() {
    const { canvas } = this;
    const timeline = this.#timeline;
    const context = canvas.getContext("2d");
    if (!timeline || !this.#view || !context) return;
    const { moment } = this.player;
    this.#figures.show(timeline.story, Math.floor(moment));
    this.#table.show(timeline, Math.floor(moment));
    const { clientWidth, clientHeight } = canvas;
    const yRunsDown = timeline.story.lastRow !== null;
    this.camera = new Camera(this.#view, [clientWidth, clientHeight], yRunsDown);
    const [width, height] = this.camera.page.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const painter = new Painter(canvasPen(context), this.camera, timeline, themeOf(canvas));
    painter.paint(moment, this.#drawnWalls, this.cursor);
  }

  #save() {
    if (!this.#timeline) return;
    const picture = pictureOf(this.#timeline, Math.floor(this.player.moment), themeOf(this.canvas));
    const address = URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" }));
    element("a", { href: address, download: "knight.svg" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }
}

/** Plays the story that a replay file holds. */
export function showReplay() {
  /** @type {Story} */
  const story = JSON.parse(byId("story", HTMLScriptElement).text);
  const heading = `Breadth-first search: ${questionText(story)}`;
  document.title = byId("lesson", HTMLElement).textContent = heading;
  new Viewer(byId("main", HTMLElement)).show(story, 0);
}
