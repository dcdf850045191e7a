// Making elements. A string is always added as text, so nothing that a student wrote can become markup.

export const byId = (id) => document.getElementById(id);

/** An element such as `make("p.note", {title: "…"}, "text", child)`. Empty children are left out. */
export function make(name, properties, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
  return element;
}

/** An element for HTML that the server made of a card. Never give it a response, a name or a comment. */
export const fromCard = (name, html) => Object.assign(make(name), { innerHTML: html });

export const kbd = (key) => make("kbd", {}, key);

/** A button that shows its key. A click leaves the focus where it was, so that the keys go on working. */
export function button(name, key, text, onclick) {
  const onmousedown = (event) => event.preventDefault();
  return make(name, { type: "button", onclick, onmousedown }, key && kbd(key), key && " ", text);
}

export function field(label, properties = {}) {
  return make("input", { type: "text", ariaLabel: label, autocomplete: "off", spellcheck: false, ...properties });
}

export function enter(input) {
  input.focus();
  input.select();
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Fills the element with what `children` gives, unless it was last filled from the same data. */
export function update(element, data, children) {
  const drawnFrom = JSON.stringify(data);
  if (element.drawnFrom !== drawnFrom) fill(element, children());
  element.drawnFrom = drawnFrom;
}

/** Fills the list at the side, under `top`. An entry's `number` goes before its `text`, and `above` over it. */
export function showSide(entries, top) {
  const side = byId("side");
  const list = side.querySelector("ol") ?? make("ol");
  if (side.firstChild !== (top ?? list)) fill(side, top, list);
  while (list.children.length > entries.length) list.lastChild.remove();
  while (list.children.length < entries.length) list.append(make("li", {}, Object.assign(button("button"), { tabIndex: -1 })));
  entries.forEach(({ above, number, text, count, kind = "plain", isCurrent, open }, at) => {
    const row = list.children[at].firstChild;
    update(row, [above, number, text, count, kind], () => [
      make("span.name", {}, above && make("small", {}, above), number && make("span.version", {}, `${number}`), text),
      make(`span.count.${kind}`, {}, count),
    ]);
    const becomesCurrent = isCurrent && !row.ariaCurrent;
    Object.assign(row, { onclick: open, ariaCurrent: isCurrent ? "true" : null });
    if (becomesCurrent) requestAnimationFrame(() => row.scrollIntoView({ block: "nearest" }));
  });
}

/** Shows the keys that work, at the foot of the page. Each is [keys, what they do]. */
export function showKeys(keys) {
  update(byId("keys"), keys, () => keys.map(([names, text]) => make("span", {}, names.split(" ").map(kbd), ` ${text}`)));
}

/** Says what the last step did. */
export function say(...parts) {
  fill(byId("last"), ...parts);
}

const notice = byId("notice");
let choose = null;

/** Covers the page, so that no key marks anything. A choice is [key, text]; the promise gives the key. */
export function ask(title, content, choices = []) {
  return new Promise((resolve) => {
    choose = (key) => {
      if (!choices.some(([each]) => each === key)) return false;
      uncover();
      resolve(key);
      return true;
    };
    const buttons = choices.map(([key, text]) => button("button", key, text, () => choose(key)));
    fill(notice, make("h2", { id: "notice-title" }, title), content, make("div.actions", {}, buttons));
    if (!notice.open) notice.showModal();
    notice.focus();
  });
}

export function uncover() {
  choose = null;
  notice.close();
  fill(notice);
}

export const isCovered = () => notice.open;

notice.addEventListener("keydown", (event) => {
  const key = event.altKey ? `Alt+${event.code.slice(-1)}` : event.key.replace("Escape", "Esc");
  event.stopPropagation();
  if (key === "Enter" && event.target !== notice) return;
  if (choose?.(key) || key === "Esc") event.preventDefault();
});
notice.addEventListener("cancel", (event) => event.preventDefault());
