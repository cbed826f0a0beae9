import { Editor } from "./editor.js";
import { PRESETS } from "./presets.js";
import { Settings } from "./settings.js";
import { byId, element } from "./viewer-dom.js";
import { Viewer } from "./viewer.js";

const main = byId("main", HTMLElement);
const presetMenu = byId("preset", HTMLSelectElement);
const problem = byId("problem", HTMLElement);
const settings = new Settings();
const viewer = new Viewer(main);
const editor = new Editor(viewer, settings, () => ask());

let momentWanted = Infinity;
let isWaiting = false;

/** @param {string} request */
async function fetchStory(request) {
  const response = await fetch("/story", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: request,
  }).catch(() => {
    throw new Error("The explorer has stopped. Start it again with: knight explore");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Asks the library about the present settings. Edits made while it waits become one more request.
 * @param {number} moment Where to pause; by default at the end, with the answer in view.
 */
async function ask(moment = Infinity) {
  momentWanted = moment;
  settings.refresh();
  const preset = PRESETS.find(({ state }) => settings.equals(state));
  presetMenu.value = preset?.name ?? "";
  byId("lesson", HTMLElement).textContent = preset?.lesson ?? "";
  if (isWaiting) return;
  isWaiting = true;
  main.ariaBusy = "true";
  for (let asked = ""; asked !== JSON.stringify(settings.request());) {
    asked = JSON.stringify(settings.request());
    try {
      viewer.show(await fetchStory(asked), momentWanted);
      problem.textContent = "";
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
    }
  }
  isWaiting = false;
  main.ariaBusy = "false";
  main.classList.toggle("stale", problem.textContent !== "");
  saveAddress();
}

let addressTimer = 0;

/** Waits for a pause, since browsers limit how often the address may change. */
function saveAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    const moment = Math.floor(viewer.player.moment);
    const isAtEnd = moment === (viewer.timeline?.length ?? 0);
    history.replaceState(null, "", `#${settings.query(isAtEnd ? {} : { step: String(moment) })}`);
  }, 100);
}

function loadAddress() {
  clearTimeout(addressTimer);
  const state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  settings.load(state);
  ask(/^\d+$/.test(state.step ?? "") ? Number(state.step) : Infinity);
}

presetMenu.append(...PRESETS.map(({ name }) => element("option", {}, name)));
presetMenu.onchange = () => {
  settings.load(PRESETS.find(({ name }) => name === presetMenu.value)?.state ?? {});
  ask();
};
settings.form.addEventListener("submit", (event) => event.preventDefault());
// Not on every keystroke: on the way to a width of 20, a width of 2 would push the ends aside.
settings.form.addEventListener("change", ({ target }) => {
  if (["kind", "width", "height", "fen"].some((name) => target === settings.field(name)))
    editor.keepEndsOnBoard();
  ask();
});
settings.field("fen").onpaste = () =>
  setTimeout(() => settings.field("fen").dispatchEvent(new Event("change", { bubbles: true })));
byId("clear", HTMLButtonElement).onclick = () => {
  settings.walls = new Set();
  ask();
};
viewer.onRedraw = saveAddress;
addEventListener("hashchange", loadAddress);
loadAddress();
