"use strict";
// Without this script the page still shows every lesson, with each question's first variant solved.
(() => {
  const POLL_MS = 400;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const night = matchMedia("(prefers-color-scheme: dark)");
  const narrow = matchMedia("(max-width: 56em)");
  let pictures;

  const followNight = () => document.body.classList.toggle("nightMode", night.matches);
  followNight();
  night.addEventListener("change", followNight);
  document.body.classList.add("scripted");

  function fillPictures(root) {
    for (const image of all("img", root)) {
      const url = pictures[image.getAttribute("src")];
      if (url) image.src = url;
    }
  }

  function reveal(item, shown) {
    const button = item.querySelector(".reveal");
    item.classList.toggle("revealed", shown);
    button.setAttribute("aria-expanded", shown);
    button.textContent = shown ? button.dataset.hide : button.dataset.show;
  }

  function showVariant(item, wanted) {
    const pool = JSON.parse(item.querySelector("script").textContent);
    const at = wanted % pool.length;
    item.dataset.variant = at;
    [item.querySelector(".question").innerHTML, item.querySelector(".answer").innerHTML] = pool[at];
    const counter = item.querySelector(".variant");
    counter.textContent = counter.dataset.wording.replace("{number}", at + 1).replace("{total}", pool.length);
    fillPictures(item);
  }

  function onClick({ target }) {
    const item = target.closest(".item");
    if (target.closest("nav a") && narrow.matches) document.querySelector("nav details").open = false;
    if (target.matches(".reveal")) reveal(item, !item.classList.contains("revealed"));
    if (target.matches(".renew")) {
      // The button stays under the finger, however long the new question is.
      const before = target.getBoundingClientRect().top;
      reveal(item, false);
      showVariant(item, Number(item.dataset.variant ?? 0) + 1);
      scrollBy(0, target.getBoundingClientRect().top - before);
    }
  }

  function showLesson(within) {
    const lesson = within?.closest(".lesson") ?? document.querySelector(".lesson");
    for (const each of all(".lesson")) each.classList.toggle("current", each === lesson);
    for (const link of all("nav ol > li > a")) link.ariaCurrent = link.hash === `#${lesson.id}` ? "page" : null;
  }

  function followAddress() {
    const target = document.getElementById(location.hash.slice(1));
    showLesson(target);
    if (!target) return;
    if (target.matches(".lesson")) scrollTo(0, 0);
    else target.scrollIntoView();
    target.focus({ preventScroll: true });
  }

  // The place is an element and its height in the window, since an edit above it may move it.
  function place() {
    const top = (element) => element.getBoundingClientRect().top;
    const marks = all(".current, .current .topic, .current .item");
    const passed = marks.filter((mark) => top(mark) < innerHeight / 3);
    const focused = document.activeElement.closest(".item");
    return {
      anchors: (passed.length ? passed : marks.slice(0, 1)).reverse().map((mark) => [mark.id, top(mark)]),
      items: all(".item").map((item) => ({
        id: item.id,
        variant: Number(item.dataset.variant ?? 0),
        revealed: item.classList.contains("revealed"),
        hints: all("details", item).map((hint) => hint.open),
        focus: item === focused ? all("button", item).indexOf(document.activeElement) : -1,
      })),
    };
  }

  function returnTo({ anchors, items }) {
    const [id, top] = anchors.find(([id]) => document.getElementById(id)) ?? [];
    const anchor = document.getElementById(id);
    showLesson(anchor);
    for (const { id, variant, revealed, hints, focus } of items) {
      const item = document.getElementById(id);
      if (!item) continue;
      if (variant && item.querySelector("script")) showVariant(item, variant);
      reveal(item, revealed);
      all("details", item).forEach((hint, at) => (hint.open = Boolean(hints[at])));
      all("button", item)[focus]?.focus({ preventScroll: true });
    }
    const scroll = () => anchor && scrollBy(0, anchor.getBoundingClientRect().top - top);
    scroll();
    addEventListener("load", () => requestAnimationFrame(scroll)); // pictures, and the address, move it
  }

  // A page opened from a file may not read other files, but it may run a script that lies beside it.
  function watch() {
    const script = document.createElement("script");
    script.src = `${document.body.dataset.watch}?${Date.now()}`;
    script.onload = script.onerror = ({ type }) => {
      script.remove();
      if (type === "load" && window.quizgenBuild && window.quizgenBuild !== document.body.dataset.build) {
        history.scrollRestoration = "manual";
        history.replaceState(place(), "");
        location.reload();
      } else {
        setTimeout(watch, type === "load" ? POLL_MS : 5 * POLL_MS);
      }
    };
    document.head.append(script);
  }

  addEventListener("DOMContentLoaded", () => {
    pictures = JSON.parse(document.getElementById("pictures").textContent);
    fillPictures(document);
    const fitMenu = () => all("nav details").forEach((menu) => (menu.open = !narrow.matches));
    fitMenu();
    narrow.addEventListener("change", fitMenu);
    document.addEventListener("click", onClick);
    addEventListener("hashchange", followAddress);
    if (history.state?.anchors) returnTo(history.state);
    else followAddress();
    history.replaceState(null, "");
    if (document.body.dataset.watch) setTimeout(watch, POLL_MS);
  });
})();
