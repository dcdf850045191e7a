// How an item is described, and the rules for editing its cells, which all views share.

import { fromCard, make } from "./dom.js";

export const UNREAD = "?";
export const CELLS = ["response", "points", "comment"];

export const itemOf = (student, label) => student.items.find((item) => item.label === label);
export const nameOf = (student) => student.name || student.id || `Version ${student.version}`;
export const labelOf = (item) => (item.form === "id" ? "Id" : `Item ${item.label}`);
export const isSame = (one, other) => CELLS.every((name) => one[name] === other[name]);

export function particulars(student) {
  return [student.name && student.id, (student.name || student.id) && `version ${student.version}`]
    .filter(Boolean)
    .join(" · ");
}

/** The verdict's word and its class. */
function verdictOf(item) {
  if (item.isPending) return ["…", "none"];
  if (item.form === "id") return item.waits ? ["Not read", "waits"] : ["", "none"];
  if (item.waits && item.points !== null) return ["Look again", "waits"];
  if (item.outcome === "open") return ["Needs points", "waits"];
  if (item.waits) return [item.cells.response === UNREAD ? "To mark" : "Unclear", "waits"];
  if (item.outcome === "void") return ["Void", "none"];
  if (item.outcome === "full credit") return ["Full credit", "right"];
  if (item.outcome === "empty") return ["Blank", "none"];
  if (item.points === item.outOf) return ["Right", "right"];
  return item.points === "0" ? ["Wrong", "wrong"] : ["Partly right", "partly"];
}

export function verdict(item) {
  const [word, kind] = verdictOf(item);
  const hasPoints = !item.isPending && item.points != null && !["empty", "void"].includes(item.outcome);
  return make(`span.verdict.is-${kind}`, {}, word, hasPoints && make("small", {}, ` ${item.points}/${item.outOf}`));
}

export function keyOf(item) {
  return [item.letter && make("b.letter", {}, item.letter), item.key && fromCard("span", item.key)];
}

/** The cells that these fields ask for. A new response is marked by the key, and so drops earlier points. */
export function typedCells(item, shown, inputs) {
  const cells = { ...shown };
  for (const name of CELLS) {
    if (inputs[name].value !== inputs[name].defaultValue) cells[name] = inputs[name].value.trim();
  }
  const isRetyped = cells.response !== shown.response && cells.points === shown.points;
  return isRetyped && item.form !== "open" ? { ...cells, points: "" } : cells;
}

/** Puts the cells into the fields. The mark for "not read" is no response to edit. */
export function showCells(cells, inputs) {
  for (const name of CELLS) {
    const text = name === "response" && cells[name] === UNREAD ? "" : cells[name].replaceAll("\n", " ");
    const input = inputs[name];
    if (input.value === text && input.defaultValue === text) continue;
    input.value = input.defaultValue = text;
    if (input === document.activeElement) input.select();
  }
}

export const isEdited = (inputs) => CELLS.some((name) => inputs[name].value !== inputs[name].defaultValue);

/** Why these points cannot be given, or nothing if they can. */
export function pointsFault(item, points) {
  const fits = /^(\d+|\d*[.,]\d+)$/.test(points) && Number(points.replace(",", ".")) <= Number(item.outOf);
  return points === "" || fits ? "" : `Points must be a number from 0 to ${item.outOf}.`;
}

export const blankCells = (item, cells) => ({ ...cells, response: "", points: item.form === "open" ? "0" : "" });

/** What to do so that an error carried between this item and another earns its credit. */
export function carryAdvice(student, item) {
  const lostPoints = (label) => itemOf(student, label).points !== itemOf(student, label).outOf;
  const earlier = item.follows?.filter(lostPoints) ?? [];
  if (earlier.length) return `It may follow from a wrong ${earlier.join(" or ")}: type both to find out.`;
  const later = student.items.filter((each) => each.follows?.includes(item.label)).map((each) => each.label);
  return later.length ? `If it is wrong, type it: ${later.join(" and ")} may follow from it.` : "";
}
