import { byId } from "./viewer-dom.js";

/** @import {Square} from "./viewer-story.js" */

/** @type {(state: Record<string, string>) => string} */
const queryOf = (state) =>
  new URLSearchParams(state).toString().replaceAll("%2C", ",").replaceAll("%2F", "/");

/** The question, which lives in the form's fields and is mirrored in the address. */
export class Settings {
  form = byId("settings", HTMLFormElement);
  #pieceNames = byId("piece", HTMLSelectElement);
  #defaults = this.#state();

  constructor() {
    this.#pieceNames.addEventListener("input", () => {
      if (this.#pieceNames.value)
        [this.field("a").value, this.field("b").value] = this.#pieceNames.value.split(",");
    });
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** @returns {Record<string, string>} */
  #state() {
    const fields = /** @type {HTMLInputElement[]} */ ([...this.form.querySelectorAll("[name]")]);
    return Object.fromEntries(
      fields.map((field) => [
        field.name,
        field.type !== "checkbox" || field.checked ? field.value : "",
      ]),
    );
  }

  /**
   * What is not given goes back to its default.
   * @param {Record<string, string>} state
   */
  load(state) {
    for (const [name, usual] of Object.entries(this.#defaults)) {
      const field = this.field(name);
      if (field.type === "checkbox") field.checked = Boolean(state[name]);
      else field.value = state[name] ?? usual;
    }
  }

  /**
   * Whatever differs from the defaults, as the address shows it.
   * @param {Record<string, string>} more
   */
  query(more = {}) {
    const changes = Object.entries(this.#state()).filter(
      ([name, value]) => value !== this.#defaults[name],
    );
    return queryOf({ ...Object.fromEntries(changes), ...more });
  }

  /** @param {Record<string, string>} state */
  equals(state) {
    const wanted = { ...this.#defaults, ...state };
    return Object.entries(this.#state()).every(([name, value]) => value === wanted[name]);
  }

  request() {
    const { mode, kind, width, height, from, to, a, b, dip, fen, safe, walls } = this.#state();
    const board = kind === "infinite" ? kind : `${width}x${height}`;
    return { mode, board, from, to, piece: `${a},${b}`, dip, fen, safe, walls };
  }

  /**
   * The far corner, or null for the infinite board.
   * @returns {Square | null}
   */
  size() {
    if (this.field("fen").value.trim()) return [8, 8];
    return this.field("kind").value === "infinite"
      ? null
      : [this.field("width").valueAsNumber, this.field("height").valueAsNumber];
  }

  get walls() {
    return new Set(this.field("walls").value.split(" ").filter(Boolean));
  }

  set walls(squares) {
    this.field("walls").value = [...squares].join(" ");
  }

  /** Disables the fields that do not apply, and names the piece. */
  refresh() {
    const { mode, kind, a, b, fen, walls } = this.#state();
    const isPosition = fen.trim() !== "";
    this.field("kind").disabled = isPosition;
    this.field("width").disabled = this.field("height").disabled =
      isPosition || kind === "infinite";
    this.field("dip").disabled = this.size() !== null || walls !== "" || mode === "meet";
    this.field("safe").disabled = !isPosition;
    this.#pieceNames.value = [a, b].sort().join(",");
    if (this.#pieceNames.selectedIndex < 0) this.#pieceNames.value = "";
  }
}
