// The marking page: its views, and the keys that work in all of them.

import { Bubbles } from "./bubbles.js";
import { button, byId, fill, isCovered, make, update } from "./dom.js";
import { Marker } from "./marker.js";
import { Papers } from "./papers.js";
import { changes, exam, hasUnsaved, lastStep, start, studentOf, undo } from "./store.js";

const queue = new Marker(true);
const questions = new Marker(false);
const papers = new Papers();
const bubbles = new Bubbles((place) => show(questions, place));
let view = null;

function offered() {
  const waiting = exam.students.flatMap((student) => student.items).filter((item) => item.waits).length;
  return [
    ["Q", ["Queue", waiting > 0 && make("span.count.waits", {}, `${waiting}`)], queue],
    ["K", "By question", questions],
    ["S", "By student", papers],
    exam.hasScans && ["L", "Look over bubbles", bubbles],
  ].filter(Boolean);
}

function show(next, place) {
  if (view && !view.leave()) return;
  document.activeElement.blur();
  view = next;
  view.open(exam.students.includes(place?.student) ? place : null);
  drawTabs();
}

/** Another view opens at the same item, except for the queue, which opens at its start. */
const switchTo = (next) => show(next, next === queue ? null : view.at);

function drawTabs() {
  const tabs = offered().map(([key, text, each]) => {
    const tab = button("button", key, text, () => switchTo(each));
    return Object.assign(tab, { ariaCurrent: each === view ? "page" : null });
  });
  const focused = [...byId("views").children].indexOf(document.activeElement);
  update(byId("views"), tabs.map((tab) => [tab.textContent, tab.ariaCurrent]), () => tabs);
  tabs[focused]?.focus();
}

function takeBack() {
  if (!view.leave()) return;
  const place = undo();
  if (place) view.jump(place);
}

/** Acts on a key, and gives whether it meant anything. */
function press(event) {
  const isTyping = event.target.matches("input");
  const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    // In a field that is being edited, Ctrl+Z undoes the typing.
    const undoes = key === "Z" && !event.altKey && !event.shiftKey && !view.isEdited();
    if (undoes) takeBack();
    return undoes;
  }
  if (event.target.matches("button, a") && (key === "Space" || key === "Enter")) return false;
  if (view.press(key, event)) return true;
  if (isTyping) return false;
  const tab = offered().find(([each]) => each === key);
  if (tab) switchTo(tab[2]);
  if (key === "Z") takeBack();
  return Boolean(tab) || key === "Z";
}

/** Opens where the work stopped: in the queue at the last question that was marked, or after the last one that was typed. */
function resume() {
  const step = lastStep();
  const place = step && studentOf(step) && { student: studentOf(step), label: step.label };
  const wasTyping = step && Object.keys(step.before).some((column) => !column.includes(":"));
  const waits = exam.students.some((student) => student.items.some((item) => item.waits));
  if (exam.hasScans || (place && !wasTyping && waits)) return show(queue, place);
  show(papers);
  if (place) papers.resume(place);
}

const night = matchMedia("(prefers-color-scheme: dark)");
const followNight = () => document.body.classList.toggle("nightMode", night.matches);
followNight();
night.addEventListener("change", followNight);

await start();
document.title = `Marking: ${exam.title}`;
fill(byId("title"), exam.title);
resume();

changes.addEventListener("change", () => {
  view.draw();
  drawTabs();
});
changes.addEventListener("refused", ({ detail }) => {
  if (exam.students.includes(detail.student) && view.leave()) view.jump(detail);
});
addEventListener("keydown", (event) => {
  if (!isCovered() && !event.isComposing && press(event)) event.preventDefault();
});
addEventListener("beforeunload", (event) => {
  if (hasUnsaved() || view.isEdited()) event.preventDefault();
});
