import { columnLabel, contains, rowLabel, same } from "./viewer-story.js";

/** @import {Camera} from "./viewer-camera.js" */
/** @import {Pen, Point} from "./viewer-pens.js" */
/** @import {Square, Timeline} from "./viewer-story.js" */

/** Viridis, repeated, so that every ring differs from its neighbours even without hue. */
const LAYERS = [
  "#fde725",
  "#b5de2b",
  "#6ece58",
  "#35b779",
  "#1f9e89",
  "#26828e",
  "#31688e",
  "#3e4989",
];
const FIRST_DARK_LAYER = 4;
const KNIGHT_COLOURS = ["#0072b2", "#d55e00"];
const CURRENT = "#ff7a1a";
const ROUTE = "#d81b60";
const DARK = "#15181d";
const WHITE = "#ffffff";
/** @type {Record<string, string>} */
const FIGURES = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\uFE0E" };
const LEGIBLE_CELL = 13;

/** Draws one moment of a story. */
export class Painter {
  /**
   * @param {Pen} pen
   * @param {Camera} camera
   * @param {Timeline} timeline
   * @param {CSSStyleDeclaration} style Has the theme's colours.
   */
  constructor(pen, camera, timeline, style) {
    this.pen = pen;
    this.camera = camera;
    this.cell = camera.cell;
    this.timeline = timeline;
    this.story = timeline.story;
    /** @type {(name: string) => string} */
    const colour = (name) => style.getPropertyValue(`--${name}`).trim();
    this.theme = {
      panel: colour("panel"),
      ink: colour("ink"),
      faint: colour("faint"),
      line: colour("line"),
      wall: colour("wall"),
      danger: colour("danger"),
      squares: [colour("dark-square"), colour("light-square")],
    };
  }

  /**
   * @param {number} moment May be between two turns of a meeting.
   * @param {Square | null} cursor
   */
  paint(moment, cursor) {
    this.pen.rectangle([0, 0], this.camera.page, this.theme.panel);
    this.#board();
    this.#axes();
    if (this.story.meeting) this.#meeting(this.story.meeting.routes, moment);
    else this.#search(Math.floor(moment));
    if (cursor) this.#frame(cursor, 0, KNIGHT_COLOURS[0]);
  }

  /** @type {(square: Square, colour: string, inset?: number) => void} */
  #fill(square, colour, inset = 0) {
    const [x, y] = this.camera.centreOf(square);
    const side = this.cell * (1 - 2 * inset);
    this.pen.rectangle([x - side / 2, y - side / 2], [side, side], colour);
  }

  /** @type {(square: Square, inset: number, colour: string) => void} */
  #frame(square, inset, colour) {
    const [x, y] = this.camera.centreOf(square);
    const half = Math.max(4, this.cell * (0.5 - inset));
    this.#outline(
      [x - half, y - half],
      [x + half, y + half],
      Math.max(2, this.cell * 0.08),
      colour,
    );
  }

  /** @type {(one: Point, other: Point, width: number, colour: string) => void} */
  #outline(one, other, width, colour) {
    this.pen.line([one, [other[0], one[1]], other, [one[0], other[1]], one], width, colour);
  }

  /** @type {(square: Square, colour: string) => void} */
  #cross(square, colour) {
    const [x, y] = this.camera.centreOf(square);
    const arm = Math.max(1.5, this.cell * 0.14);
    for (const slope of [-1, 1]) {
      this.pen.line(
        [
          [x - arm, y - arm * slope],
          [x + arm, y + arm * slope],
        ],
        Math.max(1, this.cell * 0.07),
        colour,
      );
    }
  }

  /** @type {(centre: Point, radius: number, colour: string, text: string, ink?: string) => void} */
  #token(centre, radius, colour, text, ink = WHITE) {
    this.pen.disc(centre, radius * 1.12, ink);
    this.pen.disc(centre, radius, colour);
    if (radius >= 5)
      this.pen.text(text, centre, radius * (/^\d\d/.test(text) ? 2.2 / text.length : 1.4), ink);
  }

  #board() {
    const { x, y } = this.story.drawn;
    const one = this.camera.centreOf([x[0] - 0.5, y[0] - 0.5]);
    const other = this.camera.centreOf([x[1] + 0.5, y[1] + 0.5]);
    this.pen.rectangle(
      [one[0], Math.min(one[1], other[1])],
      [other[0] - one[0], Math.abs(other[1] - one[1])],
      this.theme.squares[1],
    );
    for (let row = y[0]; row <= y[1] && this.cell >= LEGIBLE_CELL; row++) {
      for (let column = x[0] + ((x[0] + row) & 1); column <= x[1]; column += 2)
        this.#fill([column, row], this.theme.squares[0]);
    }
    for (const wall of this.story.walls) this.#fill(wall, this.theme.wall);
    this.#outline(one, other, 2, this.theme.faint);
    if (this.cell >= LEGIBLE_CELL) this.#marginDots();
    for (const { square, letter } of this.story.pieces) {
      const isWhite = letter !== letter.toLowerCase();
      const [colour, ink] = isWhite ? [DARK, WHITE] : [WHITE, DARK];
      this.#token(
        this.camera.centreOf(square),
        this.cell * 0.38,
        colour,
        FIGURES[letter.toLowerCase()],
        ink,
      );
    }
  }

  /** They lead the eye from the board to its coordinates. */
  #marginDots() {
    const { drawn } = this.story;
    const { margin } = this.camera;
    for (let y = drawn.y[0] - margin; y <= drawn.y[1] + margin; y++) {
      for (let x = drawn.x[0] - margin; x <= drawn.x[1] + margin; x++) {
        if (!contains(drawn, [x, y]))
          this.pen.disc(this.camera.centreOf([x, y]), 1.3, this.theme.line);
      }
    }
  }

  #axes() {
    const { story, camera } = this;
    const { x, y } = story.drawn;
    const size = Math.min(15, Math.max(11, this.cell * 0.3));
    /** @type {(range: [number, number], room: number, label: (value: number) => void) => void} */
    const ticks = ([first, last], room, label) => {
      const step =
        [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => each * this.cell >= room) ?? 1000;
      for (let value = Math.ceil(first / step) * step; value <= last; value += step) label(value);
    };
    /** @type {(range: [number, number]) => number} */
    const widest = (range) => Math.max(...range.map((end) => String(end).length)) * size * 0.65;
    const bottom = camera.bottom + size * 0.8;
    const left = camera.left - (story.usesNames ? size * 0.65 : widest(y)) / 2 - 4;
    ticks(x, widest(x) + 6, (column) => {
      this.pen.text(
        columnLabel(story, column),
        [camera.centreOf([column, 0])[0], bottom],
        size,
        this.theme.faint,
      );
    });
    ticks(y, size + 4, (row) => {
      this.pen.text(
        rowLabel(story, row),
        [left, camera.centreOf([0, row])[1]],
        size,
        this.theme.faint,
      );
    });
  }

  /** @param {number} moment */
  #search(moment) {
    const { story, timeline, camera } = this;
    const reached = timeline.enqueued.slice(0, timeline.enqueuedBy[moment]);
    const isLegible = this.cell >= LEGIBLE_CELL;
    // A search of few layers spreads them over the whole scale.
    const spread = Math.max(1, (LAYERS.length - 1) / (timeline.enqueued.at(-1)?.moves || 1));
    /** @type {(moves: number) => number} */
    const shade = (moves) => Math.round(moves * spread) % LAYERS.length;
    reached.forEach(({ square, moves }, index) => {
      const colour = LAYERS[shade(moves)];
      if (index < moment) this.#fill(square, colour, isLegible ? 0.02 : 0);
      else this.pen.disc(camera.centreOf(square), this.cell * (isLegible ? 0.36 : 0.45), colour);
    });
    for (let index = 0; index < moment - 1 && isLegible; index++) {
      for (const square of story.steps[index].outside) this.#cross(square, this.theme.line);
    }
    const step = story.steps[moment - 1];
    if (step) {
      /** @type {(squares: Square[], width: number, colour: string) => void} */
      const jumps = (squares, width, colour) => {
        for (const square of squares) this.#link(step.square, square, width, colour);
      };
      jumps([...step.seen, ...step.blocked], 0.02, this.theme.faint);
      jumps(step.outside, 0.02, this.theme.danger);
      jumps(step.new, 0.06, CURRENT);
      for (const square of step.outside) this.#cross(square, this.theme.danger);
      this.#frame(step.square, 0.04, CURRENT);
    }
    for (const { square, moves } of isLegible ? reached : []) {
      const ink = shade(moves) < FIRST_DARK_LAYER ? DARK : WHITE;
      this.pen.text(
        String(moves),
        camera.centreOf(square),
        this.cell * (moves < 100 ? 0.44 : 0.34),
        ink,
      );
    }
    if (moment === timeline.length) this.#route(story.route, ROUTE);
    this.#target(story.to);
    this.#knight(camera.centreOf(story.from), KNIGHT_COLOURS[0]);
  }

  /**
   * A line that stops short of the numbers at both its ends.
   * @type {(from: Square, to: Square, width: number, colour: string) => void}
   */
  #link(from, to, width, colour) {
    const share = 0.34 / Math.hypot(to[0] - from[0], to[1] - from[1]);
    const ends = [share, 1 - share].map((part) => this.camera.centreOf(between(from, to, part)));
    this.pen.line(ends, Math.max(1, this.cell * width), colour);
  }

  /** @type {(route: Square[], colour: string) => void} */
  #route(route, colour) {
    const points = route.map((square) => this.camera.centreOf(square));
    const width = Math.max(2.5, this.cell * 0.09);
    this.pen.line(points, width * 1.7, WHITE);
    this.pen.line(points, width, colour);
    route.forEach((square, move) => {
      if (move === 0 || same(square, route[move - 1]) || this.cell < LEGIBLE_CELL) return;
      this.#token(points[move], this.cell * 0.28, colour, String(move));
    });
  }

  /** @param {Square} square */
  #target(square) {
    const [x, y] = this.camera.centreOf(square);
    const radius = Math.max(7, this.cell * 0.42);
    const ring = Array.from({ length: 41 }, (_, index) => {
      const angle = (index * Math.PI) / 20;
      return /** @type {Point} */ ([x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
    });
    this.pen.line(ring, radius * 0.3, WHITE);
    this.pen.line(ring, radius * 0.18, ROUTE);
  }

  /** @type {(centre: Point, colour: string) => void} */
  #knight(centre, colour) {
    this.#token(centre, Math.max(8, this.cell * 0.39), colour, FIGURES.n);
  }

  /** @type {(routes: Square[][], moment: number) => void} */
  #meeting(routes, moment) {
    const turn = Math.floor(moment);
    const starts = [this.story.from, this.story.to];
    if (routes.length > 0) this.#target(routes[0][this.timeline.length]);
    routes.forEach((route, knight) =>
      this.#route(route.slice(0, turn + 1), KNIGHT_COLOURS[knight]),
    );
    starts.forEach((start, knight) => {
      const route = routes[knight] ?? [start];
      const place = between(route[turn], route[turn + 1] ?? route[turn], moment - turn);
      this.#knight(this.camera.centreOf(start), KNIGHT_COLOURS[knight]);
      if (moment === 0) return;
      const hasArrived = moment === this.timeline.length;
      const [x, y] = this.camera.centreOf(place);
      const aside = hasArrived ? (knight - 0.5) * this.cell * 0.4 : 0;
      this.#token([x + aside, y], Math.max(6, this.cell * 0.3), KNIGHT_COLOURS[knight], FIGURES.n);
    });
  }
}

/** @type {(from: Square, to: Square, share: number) => Square} */
const between = (from, to, share) => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];
