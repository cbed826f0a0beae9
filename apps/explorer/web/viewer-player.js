import { element } from "./viewer-dom.js";

/** @import {Timeline} from "./viewer-story.js" */

/** Play, pause, step, scrub and speed. It owns the present moment. */
export class Player {
  /** Not a whole number while playing. */
  moment = 0;
  isPlaying = false;
  /** @type {Timeline | null} */
  #timeline = null;
  #frame = 0;
  #onChange;

  #play = element("button", { type: "button", class: "play", "aria-keyshortcuts": "p" }, "Play");
  #scrubber = element("input", { type: "range", min: "0", "aria-label": "Step" });
  #speed = element("input", {
    type: "range",
    min: "-2",
    max: "6",
    step: "0.5",
    value: "1",
    "aria-label": "Speed",
  });
  #position = element("output", { "aria-live": "off" });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    /** @type {(label: string, sign: string, key: string, next: (now: number, timeline: Timeline) => number) => HTMLElement} */
    const stepper = (label, sign, key, next) => {
      const attributes = {
        type: "button",
        "aria-label": label,
        title: `${label} (${key})`,
        "aria-keyshortcuts": key,
      };
      const button = element("button", attributes, sign);
      button.onclick = () =>
        this.#timeline && this.seek(next(Math.floor(this.moment), this.#timeline));
      return button;
    };
    const buttons = [
      stepper("Back a layer", "«", "<", (now, timeline) => timeline.layerEnd(now, -1)),
      stepper("Back a square", "‹", ",", (now) => now - 1),
      this.#play,
      stepper("Forward a square", "›", ".", (now) => now + 1),
      stepper("Forward a layer", "»", ">", (now, timeline) => timeline.layerEnd(now, 1)),
    ];
    this.root = element(
      "div",
      { class: "player" },
      element("div", { class: "buttons" }, ...buttons),
      element("div", { class: "scrubber" }, this.#scrubber, this.#position),
      element("label", { class: "speed" }, "Speed", this.#speed),
    );
    this.#play.onclick = () =>
      this.isPlaying ? this.seek(Math.floor(this.moment)) : this.#start();
    this.#scrubber.oninput = () => this.seek(this.#scrubber.valueAsNumber);
    document.addEventListener("keydown", (event) => {
      const isTyping =
        event.target instanceof Element && event.target.matches("select, input:not([type=range])");
      if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      buttons.find((button) => button.getAttribute("aria-keyshortcuts") === event.key)?.click();
    });
  }

  /**
   * @param {Timeline} timeline
   * @param {number} moment
   */
  load(timeline, moment) {
    this.#timeline = timeline;
    this.#scrubber.max = String(timeline.length);
    this.seek(moment);
  }

  /**
   * Pauses there.
   * @param {number} moment
   */
  seek(moment) {
    this.isPlaying = false;
    cancelAnimationFrame(this.#frame);
    this.#move(moment);
  }

  /** @param {number} moment */
  #move(moment) {
    const length = this.#timeline?.length ?? 0;
    this.moment = Math.min(length, Math.max(0, moment));
    if (this.moment === length) this.isPlaying = false;
    this.#play.textContent = this.isPlaying ? "Pause" : "Play";
    this.#scrubber.valueAsNumber = Math.floor(this.moment);
    this.#position.value = `${Math.floor(this.moment)} / ${length}`;
    this.#onChange();
  }

  #start() {
    const length = this.#timeline?.length ?? 0;
    if (this.moment >= length) this.moment = 0;
    this.isPlaying = true;
    // A long search would take an hour at the pace that suits a short one.
    const pace = this.#timeline?.story.meeting ? 0.6 : Math.max(1, length / 60);
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      this.#move(
        this.moment + (Math.min(now - before, 200) / 1000) * pace * 2 ** this.#speed.valueAsNumber,
      );
      before = now;
      if (this.isPlaying) this.#frame = requestAnimationFrame(tick);
    };
    tick();
  }
}
