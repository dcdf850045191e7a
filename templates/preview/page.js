
// Starts the page. The files of this folder are joined into one script, with this one last.
// Without that script the page still shows every lesson, with each question's first variant solved.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const say = (name, values) => wording[name].replace(/{(\w+)}/g, (_, value) => values[value]);
const night = matchMedia("(prefers-color-scheme: dark)");
const narrow = matchMedia("(max-width: 56em)");
let pictures, languages, language, wording, responses;

// A question or an answer is read and marked in its own language, which may not be the page's.
const responsesIn = (side) => quizgenResponses(languages[side.querySelector("[lang]")?.lang] ?? language);

function submit(item) {
  if (!given(item).some(Boolean)) firstControl(item).focus();
  else if (item.closest("#sprint")) answerInSprint(item);
  else check(item);
}

function markOwn(item, outcome) {
  settle(item, outcome);
  if (item.closest("#sprint")) showStanding("");
  else showOutcome(item);
}

// What each button's `data-does` names.
const ACTIONS = {
  check: submit,
  reveal: toggleAnswer,
  renew,
  wasRight: (item) => markOwn(item, "right"),
  wasWrong: (item) => markOwn(item, "wrong"),
  clearScore,
  startSprint,
  skip,
  stopSprint: () => endSprint(""),
};

function onClick({ target }) {
  if (target.closest("nav a") && narrow.matches) document.querySelector("nav details").open = false;
  ACTIONS[target.dataset.does]?.(target.closest(".item"));
  keepPlace();
}

function onKey(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input.typed")) return;
  event.preventDefault(); // or the same press would go on to the button that gets the focus
  if (!responses.moveOn(event.target.closest(".question"), event.target)) submit(event.target.closest(".item"));
}

// In a sprint, a tap on the one option that a question needs is the whole answer.
function onInput({ target }) {
  const item = target.closest(".stage .item");
  if (item && target.dataset.input === "one" && given(item).length === 1) submit(item);
}

function afterRest(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, 150);
  };
}

function follow(media, action) {
  action();
  media.addEventListener("change", action);
}

function start() {
  const data = (id) => JSON.parse(document.getElementById(id).textContent);
  [pictures, languages, wording] = ["pictures", "languages", "wording"].map(data);
  language = languages[document.documentElement.lang];
  responses = quizgenResponses(language);
  for (const question of all(".question")) responsesIn(question).offer(question);
  fillPictures(document);
  follow(narrow, () => all("nav details").forEach((menu) => (menu.open = !narrow.matches)));
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("input", onInput);
  for (const name of ["scroll", "input", "keyup"]) addEventListener(name, afterRest(keepPlace));
  addEventListener("resize", afterRest(fitToWindow));
  addEventListener("toggle", ({ target }) => fit(target), { capture: true }); // a hint
  addEventListener("hashchange", arrive);
  arrive();
  if (document.body.dataset.watch) setTimeout(watch, POLL_MS);
}

follow(night, () => document.body.classList.toggle("nightMode", night.matches));
document.body.classList.add("scripted");
history.scrollRestoration = "manual";
addEventListener("DOMContentLoaded", start);
