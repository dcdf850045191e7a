// A contact sheet of the bubbles that `scan` accepted, one question at a time, sorted by what was read.

import { byId, counted, fill, make, showKeys } from "./dom.js";
import { nameOf } from "./items.js";
import { picture } from "./material.js";
import { byQuestion, showQuestions } from "./questions.js";

export class Bubbles {
  question = null;
  index = 0;
  tiles = [];

  /** `inspect` opens a student's item for marking. */
  constructor(inspect) {
    this.inspect = inspect;
  }

  get at() {
    const place = this.places?.[this.index];
    return place && { student: place.student, label: place.item.label };
  }

  open(place) {
    this.question = place?.student.items.find((item) => item.label === place.label)?.question;
    this.draw();
    this.select(this.places.findIndex(({ student }) => student === place?.student));
  }

  jump(place) {
    this.inspect(place);
  }

  isEdited = () => false;
  leave = () => true;

  press(key) {
    const across = this.tiles.filter((tile) => tile.offsetTop === this.tiles[0].offsetTop).length;
    const beside = (step) => this.openGroup(this.groups[this.groups.indexOf(this.current) + step]);
    const action = {
      ArrowLeft: () => this.select(this.index - 1),
      ArrowRight: () => this.select(this.index + 1),
      PageUp: () => this.select(this.index - 4 * across),
      PageDown: () => this.select(this.index + 4 * across),
      ArrowUp: () => beside(-1),
      ArrowDown: () => beside(1),
      Enter: () => this.at && this.inspect(this.at),
    }[key];
    action?.();
    return Boolean(action);
  }

  openGroup(group) {
    if (!group) return;
    this.question = group.id;
    this.index = 0;
    this.draw();
  }

  select(index) {
    this.index = Math.max(0, Math.min(index, this.tiles.length - 1));
    this.tiles.forEach((tile, at) => (tile.ariaCurrent = at === this.index ? "true" : null));
    this.tiles[this.index]?.scrollIntoView({ block: "nearest" });
  }

  draw() {
    this.groups = byQuestion((student, item) => item.scan?.accepted);
    this.current = this.groups.find((group) => group.id === this.question) ?? this.groups[0];
    const read = ({ item }) => item.scan.read;
    this.places = (this.current?.places ?? []).toSorted((one, other) => read(one).localeCompare(read(other)));
    this.tiles = this.places.map((place) => this.tile(place));
    showQuestions(this.groups, this.current, ({ places }) => ({ count: `${places.length}` }), (group) => this.openGroup(group));
    const count = `${counted(this.tiles.length, "response")} read without a person`;
    const heading = make("div.heading", {}, make("h2", {}, this.current?.name ?? "Bubbles"), make("span.quiet", {}, count));
    fill(byId("view"), make("div.bubbles", {}, heading, make("div.tiles", {}, this.tiles)));
    this.select(this.index);
    showKeys([["← →", "response"], ["PgUp PgDn", "scroll"], ["↑ ↓", "question"], ["Enter", "change it"], ["Z", "undo"]]);
  }

  tile({ student, item }) {
    const { read, share } = item.scan;
    const style = `width: ${100 / share}%`; // the empty paper to the right of the bubbles is cut off
    const changed = item.cells.response !== read && ` → ${item.cells.response || "blank"}`;
    return make(
      "figure.tile",
      { onclick: () => this.inspect({ student, label: item.label }) },
      make("div", {}, picture(item.scan.crop, `The bubbles of ${nameOf(student)}`, { loading: "lazy", style })),
      make("figcaption", {}, make("b", {}, read, changed), make("span.quiet", {}, nameOf(student))),
    );
  }
}
