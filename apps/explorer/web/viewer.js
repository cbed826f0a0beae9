import { Camera } from "./viewer-camera.js";
import { byId, element } from "./viewer-dom.js";
import { Painter } from "./viewer-painter.js";
import { canvasPen, svgPen } from "./viewer-pens.js";
import { Player } from "./viewer-player.js";
import { Timeline, squareName } from "./viewer-story.js";
import { DryRunTable } from "./viewer-table.js";

/** @import {Square, Story} from "./viewer-story.js" */

const LEGEND = {
  dequeued: "dequeued",
  queued: "in the queue",
  current: "current",
  outside: "outside the window",
  route: "route",
};

/** Shows a story: the board, the player, the figures and the dry-run table. */
export class Viewer {
  canvas = element("canvas", { role: "img" });
  player = new Player(() => this.redraw());
  /** @type {Timeline | null} */
  timeline = null;
  /** @type {Camera | null} */
  camera = null;
  /** While set, the board stays where it is under the pointer, even if its window changes. */
  holdsCamera = false;
  /** @type {Square | null} */
  cursor = null;
  onRedraw = () => {};

  #table = new DryRunTable();
  #figures = element("dl", { class: "figures", "aria-live": "polite" });
  #note = element("p", { class: "note" });
  #warning = element("p", { class: "warning", role: "status" });
  #legend = element(
    "ul",
    { class: "legend" },
    ...Object.entries(LEGEND).map(([kind, text]) => element("li", { class: kind }, text)),
  );

  /** @param {HTMLElement} parent */
  constructor(parent) {
    const save = element("button", { type: "button" }, "Save SVG");
    save.onclick = () => this.#save();
    const frame = element("div", { class: "frame" }, this.canvas);
    parent.prepend(
      element(
        "section",
        { class: "board panel" },
        frame,
        element("div", { class: "caption" }, this.#legend, save),
        this.player.root,
      ),
      element(
        "section",
        { class: "report" },
        this.#figures,
        this.#warning,
        this.#note,
        this.#table.root,
      ),
    );
    new ResizeObserver(() => this.redraw()).observe(frame);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw());
  }

  /**
   * @param {Story} story
   * @param {number} moment
   */
  show(story, moment) {
    const [from, to] = [story.from, story.to].map((square) => squareName(story, square));
    this.canvas.setAttribute("aria-label", `The board, with ${from} and ${to} marked`);
    const figures = [
      ["Fewest moves", String(story.distance ?? "none")],
      ["Shortest routes", story.count],
      story.meeting
        ? ["Turns to meet", String(story.meeting.turns ?? "never")]
        : ["Squares visited", String(story.steps.length)],
    ];
    this.#figures.replaceChildren(
      ...figures.map(([term, value]) =>
        element(
          "div",
          { class: "panel" },
          element("dt", {}, term),
          element("dd", value.length > 7 ? { class: "long" } : {}, value),
        ),
      ),
    );
    this.#note.textContent = story.note;
    this.#warning.textContent = story.warning;
    this.#legend.hidden = story.meeting !== null;
    this.timeline = new Timeline(story);
    this.player.load(this.timeline, moment);
  }

  redraw() {
    const { canvas, timeline } = this;
    const context = canvas.getContext("2d");
    if (!timeline || !context) return;
    this.#table.show(timeline, Math.floor(this.player.moment));
    const { clientWidth, clientHeight } = canvas;
    if (!this.holdsCamera || !this.camera)
      this.camera = new Camera(timeline.story, [clientWidth, clientHeight]);
    const [width, height] = [clientWidth, clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    new Painter(canvasPen(context), this.camera, timeline, getComputedStyle(canvas)).paint(
      this.player.moment,
      this.cursor,
    );
    this.onRedraw();
  }

  #save() {
    if (!this.timeline) return;
    const camera = new Camera(this.timeline.story, [960, 960]);
    const pen = svgPen(camera.page);
    new Painter(pen, camera, this.timeline, getComputedStyle(this.canvas)).paint(
      this.player.moment,
      null,
    );
    const address = URL.createObjectURL(new Blob([pen.finish()], { type: "image/svg+xml" }));
    element("a", { href: address, download: "knight.svg" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }
}

/** Plays the story that a replay file holds. */
export function showReplay() {
  /** @type {Story} */
  const story = JSON.parse(byId("story", HTMLScriptElement).text);
  const question = `Breadth-first search from ${squareName(story, story.from)} to ${squareName(story, story.to)}`;
  document.title = byId("lesson", HTMLElement).textContent = question;
  new Viewer(byId("main", HTMLElement)).show(story, 0);
}
