// One student at a time, with a field for each item in the order of their own paper.

import { byId, enter, field, fill, make, say, showKeys, showSide, update } from "./dom.js";
import * as items from "./items.js";
import { fetchAhead, picture, showDetail } from "./material.js";
import { addStudent, exam, mark } from "./store.js";

const TYPED_CELLS = { id: ["response", "comment"], stray: ["response"] };

export class Papers {
  student = null;
  label = null;
  rows = [];
  chosen = 0; // among the students that were found

  constructor() {
    const placeholder = "Name, id or version";
    this.finder = field("Find a student", { placeholder, className: "finder" });
    this.finder.oninput = this.finder.onfocus = () => this.drawSide(0);
    this.finder.onblur = () => {
      this.finder.value = "";
      if (this.element.isConnected) this.drawSide();
    };
    this.heading = make("div.heading");
    this.table = make("div.rows");
    this.detail = make("aside.detail");
    this.element = make("div.split", {}, make("div.paper", {}, this.heading, this.table), this.detail);
  }

  get at() {
    return this.student && { student: this.student, label: this.label };
  }

  open(place) {
    this.jump(place ?? { student: exam.students[0] });
  }

  jump({ student, label }) {
    this.student = student;
    this.rows = [];
    this.draw();
    this.focus(this.rows.find((row) => row.label === label) ?? this.rows[0]);
  }

  /** Opens a paper at the item after this one, as if Enter had just been pressed there. */
  resume(place) {
    this.jump(place);
    this.step(this.rows.find((row) => row.label === place.label) ?? this.rows[0], 1);
  }

  isEdited() {
    return this.rows.some((row) => items.isEdited(row.inputs));
  }

  leave() {
    return this.rows.every((row) => this.save(row));
  }

  /** Saves what is typed in a row. Gives false if it cannot be saved. */
  save(row) {
    const [item, { shown }] = [items.itemOf(row.student, row.label), row];
    if (!item || !items.isEdited(row.inputs)) return true;
    const cells = items.typedCells(item, shown, row.inputs);
    const fault = cells.points !== shown.points && items.pointsFault(item, cells.points);
    row.inputs.points.ariaInvalid = fault ? "true" : null;
    if (fault) {
      say(make("span.verdict.is-wrong", {}, `${items.labelOf(item)}: ${fault}`));
      return false;
    }
    items.showCells(cells, row.inputs);
    if (!items.isSame(cells, shown)) mark(row.student, row.label, shown, cells);
    return true;
  }

  focus(row) {
    enter(row.first);
    row.element.scrollIntoView({ block: "nearest" });
  }

  /** Saves the row and goes to the one beside it. After the last, the next student is offered. */
  step(row, by) {
    if (!this.save(row)) return;
    const next = this.rows[this.rows.findIndex((each) => each.label === row.label) + by];
    if (next) this.focus(next);
    else if (by > 0) this.finder.focus();
  }

  turnTo(student) {
    if (student && this.leave()) this.jump({ student });
  }

  press(key, { target }) {
    const beside = (step) => exam.students[exam.students.indexOf(this.student) + step];
    const row = this.rows.find((each) => each.element.contains(target));
    const action = {
      PageUp: () => this.turnTo(beside(-1)),
      PageDown: () => this.turnTo(beside(1)),
      ...(target === this.finder ? this.finderKeys() : row ? this.rowKeys(row, target) : this.outerKeys()),
    }[key];
    action?.();
    return Boolean(action);
  }

  outerKeys() {
    const back = () => this.focus(this.rows.find((row) => row.label === this.label) ?? this.rows[0]);
    return { Enter: back, F: () => this.finder.focus(), "/": () => this.finder.focus() };
  }

  finderKeys() {
    const found = this.found();
    return {
      ArrowDown: () => this.drawSide(Math.min(this.chosen + 1, found.length - 1)),
      ArrowUp: () => this.drawSide(Math.max(this.chosen - 1, 0)),
      Enter: () => found[this.chosen]?.open(),
      Escape: () => this.finder.blur(),
    };
  }

  rowKeys(row, input) {
    const inputs = [...row.element.querySelectorAll("input")];
    const [before, after] = [-1, 1].map((step) => inputs[inputs.indexOf(input) + step]);
    const isName = input === row.first && row.form === "id";
    return {
      Enter: () => (isName ? enter(after) : this.step(row, 1)),
      ArrowDown: () => this.step(row, 1),
      ArrowUp: () => this.step(row, -1),
      ArrowRight: after && input.selectionStart === input.value.length ? () => enter(after) : undefined,
      ArrowLeft: before && input.selectionEnd === 0 ? () => enter(before) : undefined,
      Escape: () => {
        items.showCells(row.shown, row.inputs);
        row.inputs.points.ariaInvalid = null;
        input.blur();
      },
    };
  }

  /** The entries for the side. While nothing is typed in the finder, the next student comes first. */
  found() {
    const query = folded(this.finder.value.trim());
    const after = this.finder === document.activeElement && !query ? exam.students.indexOf(this.student) + 1 : 0;
    const students = [...exam.students.slice(after), ...exam.students.slice(0, after)];
    const isVersion = (student) => `${student.version}` === query;
    const isId = (student) => query && folded(student.id) === query;
    const matches = (student) => !query || query.split(" ").every((word) => folded(`${student.name} ${student.id}`).includes(word));
    const ranked = new Set([isId, isVersion, matches].flatMap((test) => students.filter(test)));
    const entries = [...ranked].map((student) => entryFor(student, () => this.turnTo(student)));
    const version = exam.versions.find((each) => `${each}` === query);
    if (!version || students.some((student) => isVersion(student) && isAnonymous(student))) return entries;
    const open = async () => this.leave() && this.turnTo(await addStudent(version));
    return [{ text: `New student on version ${version}`, count: "+", open }, ...entries];
  }

  drawSide(chosen = this.chosen) {
    this.chosen = chosen;
    const isFinding = this.finder === document.activeElement;
    const entries = this.found().map((entry, at) => ({
      ...entry,
      isCurrent: isFinding ? at === chosen : entry.student === this.student,
    }));
    showSide(entries, this.finder);
    const typing = [["Enter ↓", "next item"], ["→", "points, comment"], ["PgUp PgDn", "student"], ["Ctrl+Z", "undo"]];
    const finding = [["Enter", "open the paper"], ["↑ ↓", "choose"]];
    showKeys(isFinding ? [...finding, ["Esc", "leave"]] : [...typing, ["Esc", "leave the field"], ["Esc F", "find a student"]]);
  }

  draw() {
    if (!exam.students.includes(this.student)) return this.jump({ student: exam.students[0] });
    const { student } = this;
    if (!this.element.isConnected) fill(byId("view"), this.element);
    if (this.rows.map((row) => row.label).join() !== student.items.map((item) => item.label).join()) this.layOut();
    const total = make("span.total", {}, make("b", {}, student.total), ` of ${student.outOf}`);
    fill(this.heading, make("h2", {}, items.nameOf(student)), make("span.quiet", {}, items.particulars(student)), total);
    this.rows.forEach((row, at) => drawRow(row, student.items[at]));
    this.drawSide();
    this.drawDetail();
  }

  drawDetail() {
    const at = Math.max(0, this.rows.findIndex((row) => row.label === this.label));
    this.rows.forEach((row, each) => row.element.classList.toggle("current", each === at));
    showDetail(this.detail, this.student, this.student.items[at]);
    if (this.student.items[at + 1]) fetchAhead(this.student, this.student.items[at + 1]);
  }

  /** Makes the rows. Those that the paper already had are kept, with what is typed in them. */
  layOut() {
    const [kept, focused] = [new Map(this.rows.map((row) => [row.label, row])), document.activeElement];
    this.rows = this.student.items.map((item) => kept.get(item.label) ?? this.row(item));
    const headings = ["Item", "Response", "Verdict", "Key", "Points", "Comment"].map((text) => make("span", {}, text));
    this.isLayingOut = true;
    fill(this.table, make("div.row.headings", { ariaHidden: "true" }, headings), this.rows.map((row) => row.element));
    if (this.table.contains(focused)) focused.focus();
    this.isLayingOut = false;
  }

  row(item) {
    const { label, form } = item;
    const names = form === "id" ? ["Student id", "", "Name"] : items.CELLS.map((cell) => `Item ${label} ${cell}`);
    const inputs = Object.fromEntries(items.CELLS.map((cell, at) => [cell, field(names[at], { tabIndex: -1, className: cell })]));
    const first = form === "open" ? inputs.points : inputs.response;
    const row = { student: this.student, label, form, inputs, first, verdict: make("span.judged"), key: make("span.answer"), note: make("p.why") };
    const [response, ...others] = (TYPED_CELLS[form] ?? items.CELLS).map((cell) => inputs[cell]);
    const scan = item.scan && picture(item.scan.crop, "What the student marked", { loading: "lazy" });
    const name = make("b.item", {}, form === "id" ? "Id" : label);
    row.element = make(`div.row.form-${form}`, {}, name, response, row.verdict, row.key, others, scan, row.note);
    first.tabIndex = 0;
    if (form === "id") Object.assign(inputs.comment, { tabIndex: 0, placeholder: "Name" });
    if (form === "open") inputs.points.placeholder = `of ${item.outOf}`;
    row.element.addEventListener("focusin", () => {
      this.label = label;
      if (!this.isLayingOut) this.drawDetail();
    });
    row.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.isLayingOut && !row.element.contains(relatedTarget)) this.save(row);
    });
    return row;
  }
}

function drawRow(row, item) {
  if (!items.isEdited(row.inputs)) {
    row.shown = item.cells;
    items.showCells(item.cells, row.inputs);
  }
  update(row.verdict, item, () => items.verdict(item));
  update(row.key, [item.letter, item.key], () => items.keyOf(item));
  update(row.note, [item.note], () => item.note);
}

function entryFor(student, open) {
  const isBegun = student.items.some(({ form, cells }) => form !== "id" && (cells.response || cells.points));
  const left = student.items.filter((item) => item.waits).length;
  const state = left ? { count: `${left} left`, kind: "waits" } : { count: student.total, kind: "done" };
  return { student, number: student.version, text: items.nameOf(student), open, ...(isBegun ? state : {}) };
}

/** By the cells, which have an id that is still being saved. */
const isAnonymous = ({ items: [first] }) => first.form === "id" && !first.cells.response && !first.cells.comment;

/** The text in lower case and without accents, so that `zoe` finds Zoë. */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
