// Crops and the wording of questions, fetched ahead of need so that the next one shows at once.

import { fill, fromCard, make } from "./dom.js";
import { changes } from "./store.js";

const KEPT = 60;
const crops = new Map();
const details = new Map();

changes.addEventListener("reload", () => [crops, details].forEach((kept) => kept.clear()));

function remembered(kept, key, create) {
  if (!kept.has(key)) kept.set(key, create());
  if (kept.size > KEPT) kept.delete(kept.keys().next().value);
  return kept.get(key) ?? create();
}

export const addressOf = (path) => path.split("/").map(encodeURIComponent).join("/");

export function picture(path, alt, properties = {}) {
  return make("img", { ...properties, alt, src: addressOf(path) });
}

export function crop(item) {
  return remembered(crops, item.scan.crop, () => picture(item.scan.crop, "What the student marked"));
}

function detail(student, item) {
  if (item.form === "id" || item.form === "stray") return { promise: Promise.resolve(), data: null };
  const query = new URLSearchParams({ student: student.key, label: item.label });
  return remembered(details, `${student.version}/${item.label}`, () => {
    const entry = { data: null };
    entry.promise = fetch(`detail?${query}`)
      .then((response) => (response.ok ? response.json() : null))
      .then((data) => (entry.data = data), () => null);
    return entry;
  });
}

export function fetchAhead(student, item) {
  if (item.scan) crop(item);
  detail(student, item);
}

/** Fills the panel with `parts` of this student's own question. Another's is never left showing meanwhile. */
export function showDetail(panel, student, item, parts = sections) {
  const entry = detail(student, item);
  if (panel.entry === entry) return;
  panel.entry = entry;
  fill(panel, entry.data && parts(entry.data));
  if (!entry.data) entry.promise.then((data) => panel.entry === entry && fill(panel, data && parts(data)));
}

function sections({ question, mistakes, solution, isSolved }) {
  const section = (title, ...content) => make("section", {}, make("h3", {}, title), ...content);
  const unsolved = "This question cannot be solved again as it was printed, so only its key is known.";
  const slips = mistakes.map(({ value, why, points }) =>
    make("li", {}, fromCard("b", value), points && make("span.earns", {}, ` earns ${points}`), fromCard("div", why)),
  );
  return [
    section("Question", fromCard("div", question), !isSolved && make("p.quiet", {}, unsolved)),
    slips.length && section("Known mistakes", make("ul.slips", {}, slips)),
    solution && section("Solution", fromCard("div", solution)),
  ];
}
