// Joins the parts. Edits go to the session; whenever it changes, all is shown afresh from it.

import { Asker } from "./asker.js";
import { Editor } from "./editor.js";
import { PRESETS, presetOf } from "./presets.js";
import { requestOf, wallsOf } from "./question.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { byId, element, isTyping } from "./viewer-dom.js";
import { squareName } from "./viewer-story.js";
import { Viewer } from "./viewer.js";

/** @import {Problem} from "./asker.js" */
/** @import {Square, Story} from "./viewer-story.js" */

const main = byId("main", HTMLElement);
const presetMenu = byId("preset", HTMLSelectElement);
const notice = byId("notice", HTMLElement);
const remedy = byId("remedy", HTMLButtonElement);
const undo = byId("undo", HTMLButtonElement);
const redo = byId("redo", HTMLButtonElement);

const session = new Session();
const asker = new Asker();
const settings = new Settings((changes) => session.edit(changes));
const viewer = new Viewer(main);
viewer.adopt({ tools: byId("tools", HTMLElement), notice });
new Editor(viewer, session);

/** The request, less its walls, that the view was last fitted to. */
let fittedTo = "";

function showQuestion() {
  const { question, example } = session;
  const isExample = presetOf(question) === example;
  presetMenu.options[0].text = example && !isExample ? `Edited: ${example.name}` : "Your own board";
  presetMenu.value = example && isExample ? example.name : "";
  // No edit changes the lesson, since the board below it would jump under the pointer.
  const lesson = byId("lesson", HTMLElement);
  lesson.textContent = example?.lesson ?? "";
  lesson.classList.toggle("edited", !isExample);
  undo.disabled = !session.canUndo;
  redo.disabled = !session.canRedo;
  byId("clear", HTMLButtonElement).disabled = question.walls === "";
  byId("movable", HTMLElement).textContent =
    question.mode === "meet" ? "the blue or the orange piece" : "the piece or the ring";
  settings.show(question);

  const walls = [...wallsOf(question)].map((wall) => wall.split(",").map(Number));
  viewer.showDrawnWalls(/** @type {Square[]} */ (walls));
  viewer.player.awaitStory();
  main.setAttribute("aria-busy", "true");
  asker.ask(requestOf(question, session.looseEnds));
}

/** @type {(story: Story, isLatest: boolean) => void} */
function showStory(story, isLatest) {
  // An answer that is already out of date still keeps the picture moving during a stroke.
  if (!isLatest && !session.isPreviewing) return;
  if (isLatest && session.looseEnds.length > 0 && !session.isPreviewing) {
    const moved = session.looseEnds.filter((end) => session.question[end] !== String(story[end]));
    session.settleEnds(
      Object.fromEntries(moved.map((end) => [end, squareName(story, story[end])])),
    );
    return;
  }
  // Walls widen the infinite board's window, but the squares must stay where the user sees them.
  const shape = JSON.stringify(requestOf({ ...session.question, walls: "" }));
  const keepsView = session.isPreviewing || shape === fittedTo;
  if (!keepsView) fittedTo = shape;
  viewer.show(story, session.step, keepsView);
  showProblem(null);
}

/** @param {Problem | null} problem */
function showProblem(problem) {
  byId("problem", HTMLElement).textContent = settings.showProblem(problem);
  notice.hidden = !problem;
  notice.classList.toggle("floating", Boolean(problem?.canRetry));
  remedy.hidden = !problem?.canRetry && !settings.hasFieldAtFault;
  remedy.textContent = problem?.canRetry ? "Try again" : "Go to the field";
  main.classList.toggle("stale", problem !== null);
  main.setAttribute("aria-busy", String(asker.isBusy));
  if (problem && !asker.isBusy) viewer.player.stopWaiting();
}

session.onChange = showQuestion;
asker.onStory = showStory;
asker.onProblem = showProblem;
viewer.player.onStep = (/** @type {number} */ step) => (session.step = step);

presetMenu.append(...PRESETS.map(({ name }) => element("option", {}, name)));
presetMenu.onchange = () => {
  fittedTo = "";
  session.choose(PRESETS[presetMenu.selectedIndex - 1]);
};
remedy.onclick = () => {
  if (settings.hasFieldAtFault) return settings.focusFieldAtFault();
  notice.hidden = true;
  main.setAttribute("aria-busy", "true");
  asker.retry();
};
undo.onclick = () => session.undo();
redo.onclick = () => session.redo();
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) session.redo();
  else session.undo();
});
showQuestion();
