import { FIELDS, hasPosition } from "./question.js";
import { byId, element } from "./viewer-dom.js";
import { capitalised } from "./viewer-story.js";

/** @import {Problem} from "./asker.js" */
/** @import {Changes, Field, Question} from "./question.js" */

/** These fill a field at one go, so they need not wait for Enter as typing does. */
const WHOLE_INPUTS = ["insertFromPaste", "insertFromDrop", "historyUndo", "historyRedo"];
const COMPOUND = "knight+zebra";
const ONE_WAY = "1,2 2,1";

/** The form. It shows the question and reports edits, and holds nothing but unfinished typing. */
export class Settings {
  #form = byId("settings", HTMLFormElement);
  #pieceMenu = byId("piece", HTMLSelectElement);
  #message = element("p", { id: "field-problem", class: "warning" });
  /** @type {Question | null} */
  #shown = null;
  /** @type {HTMLInputElement[]} */
  #atFault = [];

  /** @param {(changes: Changes) => void} edit */
  constructor(edit) {
    for (const name of FIELDS) {
      const field = this.#field(name);
      const report = () => {
        edit({ [name]: field.type !== "checkbox" || field.checked ? field.value : "" });
      };
      field.onchange = report;
      if (field.type !== "text") continue;
      // A browser sends no change if the text is back to what it was when the field was entered.
      field.onblur = () => field.value !== this.#shown?.[name] && report();
      field.onkeydown = ({ key }) => void (key === "Enter" && report());
      field.oninput = (event) =>
        event instanceof InputEvent && WHOLE_INPUTS.includes(event.inputType) && report();
    }
    this.#pieceMenu.onchange = () => edit(pieceChanges(this.#pieceMenu.value));
    this.#form.onsubmit = (event) => event.preventDefault();
  }

  /** @param {Question} question */
  show(question) {
    for (const name of FIELDS) {
      if (question[name] === this.#shown?.[name]) continue;
      const field = this.#field(name);
      if (field.type === "checkbox") field.checked = question[name] !== "";
      else if (field.value !== question[name]) field.value = question[name];
    }
    this.#shown = question;

    const isPosition = hasPosition(question);
    const isInfinite = !isPosition && question.kind === "infinite";
    const isMeeting = question.mode === "meet";
    this.#field("kind").disabled = isPosition;
    this.#field("width").disabled = this.#field("height").disabled = isPosition || isInfinite;
    this.#field("dip").disabled = !isInfinite || question.walls !== "" || isMeeting;
    this.#label("from").textContent = isMeeting ? "Blue" : "Start";
    this.#label("to").textContent = isMeeting ? "Orange" : "Target";

    const spelling = pieceField(question);
    for (const name of /** @type {const} */ (["a", "piece", "jumps"]))
      this.#row(this.#field(name)).hidden = name !== spelling;
    const typed = {
      a: [question.a, question.b].sort().join(),
      piece: question.piece,
      jumps: ONE_WAY,
    };
    this.#pieceMenu.value = typed[spelling];
    if (this.#pieceMenu.selectedIndex < 0) this.#pieceMenu.value = spelling === "a" ? "" : COMPOUND;
  }

  /**
   * Puts the problem beside its field, if it has one, and returns it as a sentence.
   * @param {Problem | null} problem
   */
  showProblem(problem) {
    for (const field of this.#atFault) {
      field.removeAttribute("aria-invalid");
      field.removeAttribute("aria-describedby");
    }
    const name = FIELDS.find((each) => each === problem?.field && each !== "walls");
    const isLeaper = name === "piece" && this.#shown && pieceField(this.#shown) === "a";
    this.#atFault = isLeaper
      ? [this.#field("a"), this.#field("b")]
      : name
        ? [this.#field(name)]
        : [];
    if (!problem || !name) {
      this.#message.remove();
      return capitalised(problem?.message ?? "");
    }
    for (const field of this.#atFault) {
      field.setAttribute("aria-invalid", "true");
      field.setAttribute("aria-describedby", this.#message.id);
    }
    const label = isLeaper ? "Piece" : this.#label(name).textContent;
    this.#message.textContent = `${label}: ${problem.message}.`;
    const row = this.#row(this.#atFault[0]);
    row.after(this.#message);
    if (row.contains(document.activeElement)) this.#message.scrollIntoView({ block: "nearest" });
    return this.#message.textContent;
  }

  get hasFieldAtFault() {
    return this.#atFault.length > 0;
  }

  focusFieldAtFault() {
    this.#atFault[0]?.focus();
    this.#message.scrollIntoView({ block: "nearest" });
  }

  /** @param {Field} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.querySelector(`[name=${name}]`));
  }

  /** @param {Field} name */
  #label(name) {
    return /** @type {HTMLElement} */ (this.#field(name).previousElementSibling);
  }

  /** @param {HTMLElement} field */
  #row(field) {
    return /** @type {HTMLElement} */ (field.closest(".row"));
  }
}

/** @type {(question: Question) => "a" | "piece" | "jumps"} */
const pieceField = ({ piece, jumps }) => (jumps.trim() ? "jumps" : piece.trim() ? "piece" : "a");

/** @type {(choice: string) => Changes} */
function pieceChanges(choice) {
  if (choice === ONE_WAY) return { piece: "", jumps: choice };
  const [a, b] = choice.split(",");
  return b ? { a, b, piece: "", jumps: "" } : { piece: choice, jumps: "" };
}
