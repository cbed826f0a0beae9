import { PRESETS, presetOf } from "./presets.js";
import { DEFAULTS, ENDS, differences, readAddress, writeAddress } from "./question.js";

/** @import {Preset} from "./presets.js" */
/** @import {Changes, Field, Question} from "./question.js" */

/**
 * @typedef {object} Place What an entry of the history holds besides its address.
 * @property {number} index How many entries of this page are before it.
 * @property {boolean} hasNext
 * @property {string} example The name of the example that it is, or was edited from.
 */

/** @type {Field[]} */
const BOARD_FIELDS = ["kind", "width", "height", "fen"];
/** Safari lets the address change only 100 times in 30 seconds. */
const MILLISECONDS_BETWEEN_SAVES = 400;

/**
 * The one owner of the page's state: the question and the step. All else shows it or asks it to
 * change. Each edit is an entry of the browser's history, so Undo and Back are the same thing.
 */
export class Session {
  /** Called when the question has changed, or another entry has become the present one. */
  onChange = () => {};
  /**
   * The ends that a new board may have cut off. They move only once the library accepts that board.
   * @type {readonly ("from" | "to")[]}
   */
  looseEnds = [];

  /** @type {Question} */
  #question = DEFAULTS;
  #step = 0;
  /** @type {Changes | null} */
  #preview = null;
  /** @type {Place} */
  #place = { index: -1, hasNext: false, example: "" };
  /** The index of the oldest entry that the browser has not forgotten. */
  #oldest = 0;
  /** The entries still to go, back if negative. The browser answers one move at a time. */
  #toTravel = 0;
  #saveTimer = 0;
  #savedAt = -Infinity;

  constructor() {
    this.#arrive();
    addEventListener("popstate", () => {
      const left = this.#place.index;
      this.#arrive();
      const moved = this.#place.index - left;
      this.#toTravel = moved === Math.sign(this.#toTravel) ? this.#toTravel - moved : 0;
      this.#travel();
      this.onChange();
    });
  }

  /** @returns {Question} */
  get question() {
    return { ...this.#question, ...this.#preview };
  }

  /** Infinity is the end, however long the search is. */
  get step() {
    return this.#preview ? Infinity : this.#step;
  }

  set step(step) {
    if (step === this.#step) return;
    this.#step = step;
    clearTimeout(this.#saveTimer);
    const wait = this.#savedAt + MILLISECONDS_BETWEEN_SAVES - performance.now();
    if (wait > 0) this.#saveTimer = setTimeout(() => this.#save(), wait);
    else this.#save();
  }

  get example() {
    return PRESETS.find(({ name }) => name === this.#place.example);
  }

  get isPreviewing() {
    return this.#preview !== null;
  }

  get canUndo() {
    return this.#place.index > this.#oldest;
  }

  get canRedo() {
    return this.#place.hasNext;
  }

  /**
   * Shows the changes of an unfinished stroke without keeping them. Null drops them.
   * @param {Changes | null} changes
   */
  preview(changes) {
    this.#preview = changes;
    this.onChange();
  }

  /** @param {Changes} changes */
  edit(changes) {
    const question = { ...this.#question, ...changes };
    const changed = differences(question, this.#question);
    if (changed.length === 0) {
      if (this.#preview) this.preview(null);
      return;
    }
    const loose = changed.some((field) => BOARD_FIELDS.includes(field)) ? ENDS : this.looseEnds;
    this.looseEnds = loose.filter((end) => !changed.includes(end));
    this.#push(question, Infinity, this.#place.example);
  }

  /** @param {Preset} preset */
  choose(preset) {
    this.looseEnds = [];
    this.#push({ ...DEFAULTS, ...preset.changes }, 0, preset.name);
  }

  /**
   * Completes the edit that changed the board, with where the loose ends now stand.
   * @param {Changes} ends
   */
  settleEnds(ends) {
    this.looseEnds = [];
    this.#question = { ...this.#question, ...ends };
    this.#save();
    this.onChange();
  }

  undo() {
    this.#setOff(-1);
  }

  redo() {
    this.#setOff(1);
  }

  /** @param {1 | -1} direction */
  #setOff(direction) {
    if (Math.sign(this.#toTravel) === direction) {
      this.#toTravel += direction;
      return;
    }
    this.#save();
    this.#toTravel = direction;
    this.#travel();
  }

  /** Never past the page's own entries, which would leave it. */
  #travel() {
    if (!(this.#toTravel < 0 ? this.canUndo : this.canRedo)) this.#toTravel = 0;
    if (this.#toTravel !== 0) history.go(Math.sign(this.#toTravel));
  }

  /** Takes the state from the history's present entry, which may be an address just typed. */
  #arrive() {
    const { question, step } = readAddress(location.hash);
    const left = this.#place.index;
    const example = presetOf(question)?.name ?? "";
    /** @type {Place} */
    const place = history.state ?? { index: left + 1, hasNext: false, example };
    this.#place = { ...place, hasNext: place.hasNext || place.index < left };
    this.looseEnds = [];
    this.#take(question, step);
    this.#save();
  }

  /** @type {(question: Question, step: number, example: string) => void} */
  #push(question, step, example) {
    this.#place.hasNext = true;
    this.#save();
    this.#place = { index: this.#place.index + 1, hasNext: false, example };
    this.#toTravel = 0;
    this.#take(question, step);
    history.pushState(this.#place, "", writeAddress(question, step));
    this.#oldest = Math.max(0, this.#place.index + 1 - history.length);
    this.onChange();
  }

  /** @type {(question: Question, step: number) => void} */
  #take(question, step) {
    this.#question = question;
    this.#step = step;
    this.#preview = null;
  }

  #save() {
    clearTimeout(this.#saveTimer);
    this.#savedAt = performance.now();
    history.replaceState(this.#place, "", writeAddress(this.#question, this.#step));
  }
}
