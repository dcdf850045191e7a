// The class by question, whatever a question's number on each paper.

import { showSide } from "./dom.js";
import { exam } from "./store.js";

const FIRST = { id: "id", name: "Student ids" };
const LAST = { id: "stray", name: "Under no item" };

/** Each question that has any of the wanted items, with its `places`: a student and their item. */
export function byQuestion(isWanted) {
  const groups = new Map([FIRST, ...exam.questions, LAST].map((each) => [each.id, { ...each, places: [] }]));
  for (const student of exam.students) {
    for (const item of student.items) {
      if (isWanted(student, item)) groups.get(item.question)?.places.push({ student, item });
    }
  }
  return [...groups.values()].filter((group) => group.places.length);
}

/** Lists the questions at the side. `count` gives a group's `count` and its `kind`. */
export function showQuestions(groups, current, count, open) {
  showSide(
    groups.map((group) => {
      const [first, ...rest] = group.name.split("/");
      const names = rest.length ? { above: first, text: rest.join(" / ") } : { text: first };
      return { ...names, ...count(group), isCurrent: group === current, open: () => open(group) };
    }),
  );
}
