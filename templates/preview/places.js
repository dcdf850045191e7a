
// One view shows at a time: a lesson, the score or the sprint. Each entry of the history keeps its place.
const POLL_MS = 400;
let shownAddress = null;

function showView(within) {
  const view = within?.closest(".view") ?? document.querySelector(".view");
  if (!view) return;
  for (const each of all(".view")) each.classList.toggle("current", each === view);
  for (const link of all("nav ol > li > a, .tools a")) link.ariaCurrent = link.hash === `#${view.id}` ? "page" : null;
  document.title = view.dataset.title;
  if (view.id === "score") showScores();
  fit(view);
}

// An address is an element's id. A question's may end in its variant: #pot-odds/equity-needed@3.
function followAddress() {
  const [, id, number] = /^#?(.*?)(?:(?:@|%40)([1-9]\d{0,5}))?$/.exec(location.hash);
  const target = document.getElementById(id);
  showView(target);
  if (number && target?.dataset.question && variantOf(target) !== number - 1) showVariant(target, number - 1);
  if (!target || target.matches(".view")) scrollTo(0, 0);
  else target.scrollIntoView();
  target?.focus({ preventScroll: true });
}

// The place is an element and its height in the window, since an edit above it may move it.
function place() {
  const top = (element) => element.getBoundingClientRect().top;
  const marks = all(".current, .current .topic, .current .item[id]");
  const passed = marks.filter((mark) => top(mark) < innerHeight / 3);
  return {
    anchors: (passed.length ? passed : marks.slice(0, 1)).reverse().map((mark) => [mark.id, top(mark)]),
    items: all(".current .item[id]").map((item) => ({
      id: item.id,
      variant: variantOf(item),
      revealed: item.classList.contains("revealed"),
      hints: all("details", item).map((hint) => hint.open),
      typed: item.dataset.question ? given(item) : [],
      focus: all("button, .typed", item).indexOf(document.activeElement),
    })),
  };
}

function restoreItem({ id, variant, revealed, hints, typed, focus }) {
  const item = document.getElementById(id);
  if (!item) return;
  if (item.dataset.question && variant !== variantOf(item)) showVariant(item, variant);
  if (item.dataset.question && !given(item).some(Boolean)) responses.write(item.querySelector(".question"), typed);
  if (revealed) reveal(item, true);
  all("details", item).forEach((hint, at) => (hint.open = Boolean(hints[at])));
  all("button, .typed", item)[focus]?.focus({ preventScroll: true });
}

function returnTo({ anchors, items }) {
  const [id, top] = anchors.find(([id]) => document.getElementById(id)) ?? [];
  const anchor = document.getElementById(id);
  showView(anchor);
  items.forEach(restoreItem);
  const scroll = () => anchor && scrollBy(0, anchor.getBoundingClientRect().top - top);
  scroll();
  addEventListener("load", () => requestAnimationFrame(scroll)); // pictures, and the address, move it
}

function arrive() {
  shownAddress = location.hash;
  if (history.state?.anchors) returnTo(history.state);
  else followAddress();
}

// Between a change of address and `arrive`, the place on show still belongs to the entry before.
function keepPlace() {
  if (shownAddress === location.hash) history.replaceState(place(), "");
}

function replaceAddress(address) {
  history.replaceState(place(), "", `#${address}`);
  shownAddress = location.hash;
}

// A page opened from a file may not read other files, but it may run a script that lies beside it.
function watch() {
  const script = document.createElement("script");
  script.src = `${document.body.dataset.watch}?${Date.now()}`;
  script.onload = script.onerror = ({ type }) => {
    script.remove();
    if (type === "load" && window.quizgenBuild && window.quizgenBuild !== document.body.dataset.build) {
      keepPlace();
      location.reload();
    } else {
      setTimeout(watch, type === "load" ? POLL_MS : 5 * POLL_MS);
    }
  };
  document.head.append(script);
}
