
// Quick questions, one at a time, against the clock. Their solutions wait in `.review` until the end.
const inSprint = (selector) => document.querySelector(`#sprint ${selector}`);
let sprint = null;

// Every question comes once before any comes again, and numbers that the learner has not seen come first.
function sprintQueue(within) {
  loadTries();
  const turns = all(`${within} [data-sprint]`).flatMap(({ id }) => {
    const variants = poolOf(id).map((_, variant) => ({ id, variant, isSeen: `${id}@${variant + 1}` in tries }));
    variants.sort((one, other) => one.isSeen - other.isSeen);
    return variants.map((each, turn) => ({ ...each, rank: turn + Math.random() }));
  });
  return turns.sort((one, other) => one.isSeen - other.isSeen || one.rank - other.rank);
}

function startSprint() {
  const queue = sprintQueue(inSprint("select").value);
  const end = Date.now() + inSprint(".setup").dataset.minutes * 60000;
  sprint = { queue, end, timer: setInterval(tick, 200) };
  inSprint(".review").replaceChildren();
  inSprint(".standing").hidden = false;
  document.getElementById("sprint").classList.add("running");
  tick();
  askNext("");
}

// Says whether there is time left. A hidden tab's timer is slow, so an answer asks too.
function tick() {
  const seconds = Math.max(0, Math.ceil((sprint.end - Date.now()) / 1000));
  inSprint("[role=timer]").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (!seconds) endSprint(wording.timeUp);
  return seconds > 0;
}

function showStanding(news) {
  const count = (selector) => all(`#sprint .review ${selector}`).length;
  const score = say("sprintScore", { number: count('[data-outcome="right"]'), total: count(".item") });
  inSprint("[role=status]").textContent = count(".item") ? `${news} ${score}`.trim() : news;
}

function askNext(news) {
  const next = sprint.queue.shift();
  if (!next) return endSprint(wording.ranOut);
  const item = inSprint("template").content.firstElementChild.cloneNode(true);
  item.dataset.question = item.querySelector("header a").textContent = next.id;
  fillItem(item, next.variant);
  inSprint(".stage").replaceChildren(item);
  showStanding(news);
  fit(item);
  scrollTo(0, 0);
  // An option with the focus would take the Enter that was meant for the question before.
  (item.querySelector(".typed") ?? item).focus({ preventScroll: true });
}

function passOn(item, news) {
  item.querySelector(".actions").remove();
  item.classList.add("revealed");
  inSprint(".review").append(item);
  askNext(news);
}

function answerInSprint(item) {
  if (!tick()) return;
  const outcome = judge(item);
  passOn(item, outcome === "unclear" ? wording.compareLater : language.wording[outcome]);
}

function skip(item) {
  if (!tick()) return;
  for (const control of all(".typed, .option", item)) control.disabled = true;
  noteSeen(item);
  passOn(item, wording.skipped);
}

function endSprint(news) {
  clearInterval(sprint.timer);
  sprint = null;
  inSprint(".stage").replaceChildren();
  document.getElementById("sprint").classList.remove("running");
  showStanding(news);
  fit(inSprint(".review"));
}
