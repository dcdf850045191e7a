// The class, and its saving. A step shows at once, and is sent in its turn. If one cannot be saved at
// once the page is covered, so that unsaved steps never pile up.

import { ask, byId, counted, fill, make, say, uncover } from "./dom.js";
import { UNREAD, itemOf, labelOf, nameOf, verdict } from "./items.js";

const POLL_MS = 2000;
const RETRY_MS = 500;
const SLOW_MS = 1500;
const STOPPED = "quizgen review is not answering. If it has stopped, run it again and open its new address.";

/** The server's data. A student keeps one object, though their `key` changes with their id. */
export const exam = { students: [], stamp: "" };
export const changes = new EventTarget();

const steps = []; // what this tab can undo: its own steps, and those from before it was opened
const unsaved = new Set();
let turn = Promise.resolve();

export const hasUnsaved = () => unsaved.size > 0;
export const lastStep = () => steps.findLast((step) => step.label);
export const studentOf = (step) => step.student ?? exam.students.find((each) => each.key === step.key);

export async function start() {
  while (!(await reload())) await pause(POLL_MS);
  steps.push(...exam.steps);
  const poll = () => document.hidden || hasUnsaved() || inTurn(refresh);
  const keepPolling = async () => {
    await poll();
    setTimeout(keepPolling, POLL_MS);
  };
  setTimeout(keepPolling);
  addEventListener("focus", poll);
}

/** Saves an item's cells, unless the file no longer has those that were `shown`. */
export function mark(student, label, shown, wanted) {
  const step = { student, label, cells: shown };
  steps.push(step);
  return save({ student, label, cells: wanted }, async () => {
    const reply = await send("mark", { student: student.key, label, shown, wanted }, { student, label, wanted });
    if (reply) step.number = reply.step;
    else if (steps.includes(step)) steps.splice(steps.indexOf(step), 1);
    return reply;
  });
}

/** Takes back the last step. Returns its student and label at once, if it has them. */
export function undo() {
  const step = steps.pop();
  if (!step) return say("There is nothing to undo.");
  const student = step.label ? studentOf(step) : null;
  const item = student && itemOf(student, step.label);
  const cells = step.cells ?? (item && earlierCells(item, step.before));
  const edit = student ? { student, label: step.label, cells } : {};
  save(edit, () => (step.number ? send("undo", { step: step.number }) : null), "Undone: ");
  return student && { student, label: step.label };
}

/** Adds a row for one more student on an unnamed version, and gives that student. */
export async function addStudent(version) {
  ask("Adding a student…");
  const student = { items: [] };
  const reply = await save({ student }, () => send("add", { version }));
  uncover();
  if (!reply) return null;
  steps.push({ number: reply.step });
  if (!exam.students.includes(student)) exam.students.push(student);
  exam.students.sort((one, other) => one.version - other.version);
  return exam.students.find((each) => each.key === student.key);
}

function earlierCells(item, before) {
  const cells = { ...item.cells };
  for (const [column, text] of Object.entries(before)) {
    const name = column === "name" ? "comment" : column.split(":")[1];
    cells[name ?? "response"] = text;
  }
  return cells;
}

function save(edit, request, prefix = "") {
  unsaved.add(edit);
  announce();
  return inTurn(async () => {
    const reply = await request();
    unsaved.delete(edit);
    if (reply?.student) Object.assign(edit.student, reply.student);
    if (reply?.student && reply.previous === exam.stamp) exam.stamp = reply.stamp;
    else await reload({ whole: true });
    if (reply) describe(edit, prefix);
    else say("That step was not saved.");
    announce();
    if (!reply && edit.label) changes.dispatchEvent(new CustomEvent("refused", { detail: edit }));
    return reply;
  });
}

function describe({ student, label }, prefix) {
  const item = label && itemOf(student, label);
  if (!item) return say(prefix ? "The last step is undone." : "");
  const response = item.cells.response !== UNREAD && item.cells.response;
  const who = `${prefix}${nameOf(student)}, ${labelOf(item).toLowerCase()} `;
  say(who, response && make("q", {}, response), " ", verdict(item), " ", item.note);
}

/** Lays the unsaved steps over the server's data, and has the view drawn again. */
function announce() {
  for (const { student, label, cells } of unsaved) {
    const item = label && itemOf(student, label);
    if (!item) continue;
    const waits = !cells.points && (cells.response === UNREAD || item.form === "open"); // until the server says
    Object.assign(item, { cells, isPending: true, waits, note: "" });
  }
  fill(byId("saving"), hasUnsaved() ? "Saving…" : "All saved");
  changes.dispatchEvent(new Event("change"));
}

function inTurn(task) {
  const result = turn.then(task);
  turn = result.catch(reportError);
  return result;
}

async function call(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(path, options);
    return { status: response.status, data: await response.json() };
  } catch {
    return { status: 0, data: { faults: [{ cause: STOPPED }] } };
  }
}

/** The server's reply to a step, or null if the step was given up. `typed` is shown if it is refused. */
async function send(path, body, typed) {
  let isWaiting = false;
  const wait = (title, content) => {
    isWaiting = true;
    ask(title, content);
  };
  for (;;) {
    const slow = setTimeout(wait, SLOW_MS, "Saving…");
    const { status, data } = await call(path, body);
    clearTimeout(slow);
    if (status === 200) {
      if (isWaiting) uncover();
      return data;
    }
    const content = [...faultLines(data), typed && typedLine(typed)];
    if (status === 503) {
      wait("Waiting to save…", content);
      await pause(RETRY_MS);
      continue;
    }
    const choices = status === 409 ? [["Esc", "Show what it is now"]] : [["Enter", "Try again"], ["Esc", "Leave it unsaved"]];
    if ((await ask("Not saved", content, choices)) === "Esc") return null;
  }
}

function faultLines({ faults }) {
  return faults.slice(0, 5).map(({ place, cause, mend }) => {
    const parts = `${cause} ${mend ?? ""}`.split("`").map((text, at) => (at % 2 ? make("code", {}, text) : text));
    return make("p", {}, parts, place && make("small", {}, ` (${place})`));
  });
}

function typedLine({ student, label, wanted }) {
  const points = wanted.points && `points: ${wanted.points}`;
  const texts = [wanted.response !== UNREAD && wanted.response, points, wanted.comment].filter(Boolean);
  return make("p.quiet", {}, `You entered for ${nameOf(student)}, item ${label}: `, make("q", {}, texts.join("; ") || "blank"));
}

async function refresh() {
  const before = exam.stamp;
  if (!(await reload())) return;
  if (exam.stamp !== before) {
    say("Brought up to date with another tab or program.");
    announce();
  }
  if (exam.overwritten.length) await settleOverwritten();
}

/** Takes the class from the server if it has changed. Gives whether the server could read it. */
async function reload({ whole } = {}) {
  const { status, data } = await call(`class?stamp=${whole ? "" : exam.stamp}`);
  byId("trouble").hidden = status === 200;
  if (status !== 200) fill(byId("trouble"), faultLines(data));
  if (data.stamp) {
    const known = new Map(exam.students.map((student) => [student.key, student]));
    const students = data.students.map((student) => Object.assign(known.get(student.key) ?? {}, student));
    Object.assign(exam, data, { students });
    changes.dispatchEvent(new Event("reload"));
  }
  return status === 200;
}

async function settleOverwritten() {
  const { overwritten, stamp } = exam;
  const row = (tag, ...texts) => make("tr", {}, texts.map((text) => make(tag, {}, text)));
  const rows = overwritten.map((cell) =>
    row("td", cell.student, cell.column, cell.entered || "(empty)", cell.now === null ? "(no row)" : cell.now || "(empty)"),
  );
  const content = [
    make("p", {}, "A spreadsheet that had an older copy of responses.csv open may have saved over your work."),
    make("div.scrolls", {}, make("table", {}, row("th", "Student", "Column", "Entered here", "In the file"), rows)),
  ];
  // With Alt, so that no key that was meant for marking answers this by accident.
  const choices = [["Alt+P", "Put back what I entered"], ["Alt+K", "Keep what is in the file"]];
  const key = await ask(`Another program changed ${counted(overwritten.length, "cell")}`, content, choices);
  const reply = await send("settle", { stamp, putBack: key === "Alt+P" });
  if (reply) steps.push({ number: reply.step });
  await reload({ whole: true });
  if (reply) say(key === "Alt+P" ? "What you entered is back." : "The file's cells are kept.");
  announce();
}

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
