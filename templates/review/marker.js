// One response at a time, question by question: the queue of all that wait, or the whole class.

import { button, byId, counted, enter, field, fill, fromCard, kbd, make, say, showKeys, update } from "./dom.js";
import * as items from "./items.js";
import { crop, fetchAhead, picture, showDetail } from "./material.js";
import { byQuestion, showQuestions } from "./questions.js";
import { exam, mark } from "./store.js";

const AHEAD = 4;
const REUSE_KEYS = "ABCDEFGHIJ";
const STARTS_A_NUMBER = /^[\d.+\-$€£(]$/;

export class Marker {
  at = null; // the student and the label on show, or null at the end
  shown = null; // the cells that the fields began with
  queued = new Map(); // by student, the labels that have waited: settled ones stay, to go back to
  reusable = new Map(); // by question, the points and comments given, in an order that never shifts
  showsPage = false;

  constructor(isQueue) {
    this.isQueue = isQueue;
    this.inputs = { response: field("Response"), points: field("Points"), comment: field("Comment", { spellcheck: true }) };
    this.parts = Object.fromEntries(
      ["heading", "progress", "pair", "note", "actions", "fields", "reuse"].map((name) => [name, make(`div.${name}`)]),
    );
    this.aside = make("span.aside"); // the key's exact value, or that it is one right answer of several
    this.detail = make("aside.detail");
    this.element = make("div.split", {}, make("div.marker", {}, Object.values(this.parts)), this.detail);
  }

  open(place) {
    this.queued.clear();
    update(this.parts.pair, null, () => []); // another view may have taken the crop that it had
    this.group();
    const wanted = place && this.places.find((each) => isAt(each, place));
    const waiting = this.places.filter(({ item }) => item.waits);
    const question = place && items.itemOf(place.student, place.label)?.question;
    this.go(wanted ?? waiting.find(({ item }) => item.question === question) ?? waiting[0] ?? this.places[0]);
  }

  /** Shows this very item, even if it is not in the queue. */
  jump({ student, label }) {
    this.enqueue(student, label);
    this.at = { student, label };
    this.shown = null;
    this.draw();
  }

  enqueue(student, label) {
    this.queued.set(student, (this.queued.get(student) ?? new Set()).add(label));
  }

  group() {
    this.groups = byQuestion((student, item) => {
      if (item.waits) this.enqueue(student, item.label);
      if (this.isQueue) return this.queued.get(student)?.has(item.label);
      return item.form !== "id" || item.scan;
    });
    this.places = this.groups.flatMap((group) => group.places);
    this.index = this.at ? this.places.findIndex((place) => isAt(place, this.at)) : -1;
    this.current = this.groups.find((group) => group.places.includes(this.places[this.index]));
  }

  get item() {
    return this.places[this.index]?.item;
  }

  isEdited() {
    return Boolean(this.item && this.shown && items.isEdited(this.inputs));
  }

  /** Saves what is typed, before something else is shown. Gives false if it cannot be saved. */
  leave() {
    return !this.isEdited() || this.save(this.typed());
  }

  go(place) {
    document.activeElement.blur();
    this.at = place ? { student: place.student, label: place.item.label } : null;
    this.shown = null;
    this.showsPage = false;
    this.draw();
  }

  move(place) {
    if (place && this.leave()) this.go(place);
  }

  typed() {
    return items.typedCells(this.item, this.shown, this.inputs);
  }

  save(cells) {
    const { item, shown, at } = this;
    const fault = cells.points !== shown.points && items.pointsFault(item, cells.points);
    if (fault) {
      say(make("span.verdict.is-wrong", {}, fault));
      enter(this.inputs.points);
      return false;
    }
    this.shown = null;
    const confirms = item.waits && cells.points;
    if (confirms || !items.isSame(cells, shown)) mark(at.student, at.label, shown, cells);
    return true;
  }

  /** Saves the cells and moves on: past those that are settled, unless this one was too. */
  settle(cells) {
    const later = this.places.slice(this.index + 1);
    const waiting = [...later, ...this.places.slice(0, this.index)].find(({ item }) => item.waits);
    const next = this.isQueue || this.item.waits ? waiting : later[0];
    if (this.save(cells)) this.go(next);
  }

  submit() {
    const [cells, { shown, item }] = [this.typed(), this];
    const isJudged = cells.response !== shown.response || cells.points || item.form === "id";
    if (isJudged || !item.waits) return this.settle(cells);
    if (this.save(cells)) this.go(this.places[this.index]);
  }

  /** What each key does to the item on show, as [key, words, action, class]. */
  actions() {
    const { item } = this;
    const give = (cells) => () => this.settle({ ...this.typed(), ...cells });
    const blank = ["Space", "Blank", () => this.settle(items.blankCells(item, this.typed()))];
    if (item.form === "id") return [];
    if (item.form === "stray") return [blank];
    const letters = item.form === "one" ? [...item.letters] : [];
    return [
      ["R", item.form === "open" ? "Full points" : "Right", give({ points: item.outOf }), "is-right"],
      ["W", item.form === "open" ? "No points" : "Wrong", give({ points: "0" }), "is-wrong"],
      blank,
      ...letters.map((letter) => [letter, "", give({ response: letter, points: "" })]),
    ];
  }

  /** For an open item, the points and comments that other students got, each under a key. */
  reuses() {
    if (this.item.form !== "open") return [];
    const known = this.reusable.get(this.item.question) ?? new Map();
    this.reusable.set(this.item.question, known);
    for (const { cells, question } of exam.students.flatMap((student) => student.items)) {
      const { points, comment } = cells;
      if (question === this.item.question && points && comment) known.set(`${points} ${comment}`, { points, comment });
    }
    return [...known.values()].slice(0, REUSE_KEYS.length).map((cells, at) => {
      const words = [make("b", {}, cells.points), " ", cells.comment];
      return [REUSE_KEYS[at], words, () => this.settle({ ...this.typed(), ...cells })];
    });
  }

  /** Acts on a key, and gives whether it meant anything. */
  press(key, event) {
    if (event.target.matches("input")) return this.pressInField(key);
    const beside = (step) => this.groups[this.groups.indexOf(this.current) + step];
    const moves = {
      ArrowLeft: () => this.move(this.item ? this.places[this.index - 1] : this.places.at(-1)),
      ArrowRight: () => this.move(this.item ? this.places[this.index + 1] : this.places.find(({ item }) => item.waits)),
      ArrowUp: () => this.openGroup(beside(-1)),
      ArrowDown: () => this.openGroup(beside(1)),
    };
    const action = moves[key] ?? (this.item && this.actionFor(key, event));
    action?.();
    return Boolean(action);
  }

  pressInField(key) {
    if (key === "Enter") this.submit();
    if (key === "Escape") this.go(this.places[this.index]);
    return key === "Enter" || key === "Escape";
  }

  actionFor(key, event) {
    const { item, inputs } = this;
    const first = item.form === "open" ? inputs.points : inputs.response;
    const offered = [...this.actions(), ...this.reuses()].find(([each]) => each === key);
    // A key that is held down must not mark responses that nobody has seen.
    if (offered) return event.repeat ? () => {} : offered[2];
    const fields = { Enter: first, T: inputs.response, P: inputs.points, M: inputs.comment };
    if (fields[key]?.isConnected) return () => enter(fields[key]);
    if (key === "V" && item.scan) return () => this.togglePage();
    if (STARTS_A_NUMBER.test(key) || (item.form === "many" && key.length === 1 && item.letters.includes(key))) {
      return () => {
        first.value = key;
        first.focus();
      };
    }
    return undefined;
  }

  togglePage() {
    this.showsPage = !this.showsPage;
    this.draw();
  }

  openGroup(group) {
    this.move(group?.places.find(({ item }) => item.waits) ?? group?.places[0]);
  }

  draw() {
    this.group();
    const left = ({ places }) => places.filter(({ item }) => item.waits).length;
    const count = (group) => (left(group) ? { count: `${left(group)}`, kind: "waits" } : { count: "✓", kind: "done" });
    showQuestions(this.groups, this.current, count, (group) => this.openGroup(group));
    if (!this.item) return this.drawEnd();
    const { student, item } = this.places[this.index];
    if (!this.element.isConnected) fill(byId("view"), this.element);
    this.drawItem(student, item, left(this.current));
    if (!this.isEdited()) {
      this.shown = item.cells;
      items.showCells(item.cells, this.inputs);
    }
    showDetail(this.detail, student, item);
    showDetail(this.aside, student, item, ({ aside }) => aside && fromCard("span", aside));
    const later = this.places.slice(this.index + 1);
    const next = [...later.slice(0, 1), ...later.filter((place) => place.item.waits).slice(0, AHEAD)];
    for (const place of next) fetchAhead(place.student, place.item);
    const page = item.scan ? [["V", "whole page"]] : [];
    showKeys([["← →", "student"], ["↑ ↓", "question"], ...page, ["Enter", "type, then save"], ["Z", "undo"]]);
  }

  drawItem(student, item, left) {
    const { parts, current } = this;
    const position = `${current.places.indexOf(this.places[this.index]) + 1} of ${current.places.length}`;
    const whose = [items.particulars(student), items.labelOf(item).toLowerCase()].filter(Boolean).join(" · ");
    fill(parts.heading, make("h2", {}, items.nameOf(student)), make("span.quiet", {}, whose), items.verdict(item));
    const bar = make("progress", { max: current.places.length, value: current.places.length - left });
    fill(parts.progress, make("span", {}, current.name), bar, make("span", {}, position));
    const title = item.form === "open" ? "Model answer" : "Key";
    const key = () => "key" in item && panel("key", title, [...items.keyOf(item), this.aside]);
    const shows = [item.scan ?? item.cells.response, item.form, item.letter, item.key, this.showsPage];
    update(parts.pair, shows, () => [this.written(item), key()]);
    parts.pair.dataset.form = this.showsPage ? "page" : item.form;
    fill(parts.note, item.note, " ", item.waits && items.carryAdvice(student, item));
    const offer = ([name, words, , kind]) => button(`button.${kind ?? "plain"}`, name, words, () => this.actionFor(name, {})());
    update(parts.actions, [item.form, item.letters], () => this.actions().map(offer));
    fill(parts.reuse, this.reuses().map(offer));
    this.drawFields(item);
  }

  written(item) {
    if (this.showsPage && item.scan) return panel("scan", "Whole page", picture(item.scan.page, "The whole page"));
    if (item.scan) return panel("scan", "On the sheet", crop(item));
    const absent = exam.hasScans ? "This item has not been scanned." : "Nothing is typed. See the paper.";
    return panel("text", "Response", item.cells.response || make("span.quiet", {}, absent));
  }

  /** The fields are laid out again only for another kind of item, since that takes their focus. */
  drawFields(item) {
    const { response, points, comment } = this.inputs;
    const labelled = (name, key, text, input) =>
      make(`label.${name}`, {}, make("span", {}, kbd(key), ` ${text}`), Object.assign(input, { ariaLabel: text }));
    const layout = `${item.form === "id"} ${item.form === "stray"} ${item.outOf}`;
    if (layout === this.layout) return;
    this.layout = layout;
    const isScored = item.form !== "id" && item.form !== "stray";
    fill(
      this.parts.fields,
      labelled("medium", "T", item.form === "id" ? "Student id" : "Response", response),
      isScored && labelled("narrow", "P", `Points of ${item.outOf}`, points),
      item.form !== "stray" && labelled("widest", "M", item.form === "id" ? "Name" : "Comment", comment),
    );
  }

  drawEnd() {
    const left = this.places.filter(({ item }) => item.waits);
    const onward = left.length
      ? [make("h2", {}, `${counted(left.length, "item")} still to mark`), button("button", "→", "Go on", () => this.go(left[0]))]
      : [make("h2", {}, "Nothing is waiting"), make("p", {}, "Run ", make("code", {}, "quizgen grade"), " for the marks and the feedback.")];
    fill(byId("view"), make("div.end", {}, onward));
    showKeys([["←", "back"], ["Z", "undo"]]);
  }
}

const isAt = (place, { student, label }) => place.student === student && place.item.label === label;

function panel(kind, title, content) {
  return make(`figure.${kind}`, {}, make("figcaption", {}, title), make("div", {}, content));
}
