
// An item is a fact or a question. A question's variants are counted from 0 here, and from 1 in an address.
const poolOf = (id) => JSON.parse(document.getElementById(id).querySelector("script").textContent);
const variantOf = (item) => Number(item.dataset.variant ?? 0);
const addressOf = (item) => `${item.dataset.question}@${variantOf(item) + 1}`;
const button = (item, action) => item.querySelector(`[data-does="${action}"]`);
const given = (item) => responses.read(item.querySelector(".question"));
const firstControl = (item) => item.querySelector(".typed, .option");

function fillPictures(root) {
  for (const image of all("img", root)) {
    const url = pictures[image.getAttribute("src")];
    if (url) image.src = url;
  }
}

function fillItem(item, wanted) {
  const pool = poolOf(item.dataset.question);
  item.dataset.variant = wanted % pool.length;
  const question = item.querySelector(".question");
  [question.innerHTML, item.querySelector(".answer").innerHTML] = pool[variantOf(item)];
  item.querySelector("header a").href = `#${addressOf(item)}`;
  responsesIn(question).offer(question);
  fillPictures(item);
  return pool.length;
}

function showVariant(item, wanted) {
  const total = fillItem(item, wanted);
  item.querySelector(".variant").textContent = say("numberOf", { number: variantOf(item) + 1, total });
  item.querySelector(".outcome").textContent = "";
  item.querySelector(".own-mark").hidden = true;
  button(item, "check").disabled = false;
  reveal(item, false);
}

function reveal(item, shown) {
  const toggle = button(item, "reveal");
  item.classList.toggle("revealed", shown);
  toggle.setAttribute("aria-expanded", shown);
  toggle.textContent = shown ? toggle.dataset.hide : toggle.dataset.show;
  fit(item);
}

function toggleAnswer(item) {
  reveal(item, !item.classList.contains("revealed"));
  if (item.dataset.question) noteSeen(item);
}

// Says whether this is the first time that the variant's solution is seen.
function noteSeen(item) {
  loadTries();
  const isFirst = !(addressOf(item) in tries);
  if (isFirst) recordTry(addressOf(item), null);
  return isFirst;
}

// Writes the verdicts, and gives the question's own: it is right when all its parts are.
function judge(item) {
  const answer = item.querySelector(".answer");
  const verdicts = responsesIn(answer).judge(answer, given(item));
  for (const control of all(".typed, .option", item)) control.disabled = true;
  item.toggleAttribute("data-counts", noteSeen(item));
  if (verdicts.some((verdict) => !verdict || verdict === "wrong")) return settle(item, "wrong");
  return settle(item, verdicts.includes("unclear") ? "unclear" : "right");
}

function settle(item, outcome) {
  item.dataset.outcome = outcome;
  item.querySelector(".own-mark").hidden = outcome !== "unclear";
  if (outcome !== "unclear" && "counts" in item.dataset) recordTry(addressOf(item), outcome === "right");
  return outcome;
}

function showOutcome(item) {
  const score = say("lessonScore", scoreOf(`#${item.closest(".lesson").id}`).right);
  const isSettled = item.dataset.outcome !== "unclear";
  const standing = "counts" in item.dataset ? score : wording.notCounted;
  item.querySelector(".outcome").textContent = isSettled ? `${language.wording[item.dataset.outcome]} ${standing}` : "";
  (button(item, "renew").disabled ? item : button(item, "renew")).focus({ preventScroll: true });
}

function check(item) {
  judge(item);
  button(item, "check").disabled = true;
  reveal(item, true);
  showOutcome(item);
  item.querySelector(".verdict").scrollIntoView({ block: "nearest" });
}

function renew(item) {
  showVariant(item, variantOf(item) + 1);
  replaceAddress(addressOf(item));
  bringIntoView(item);
  // On a phone, a box with the focus would call up the keyboard over the new question.
  if (!narrow.matches) firstControl(item).focus({ preventScroll: true });
}

// The start of the item, and as much of the rest as fits.
function bringIntoView(item) {
  item.scrollIntoView({ block: "nearest" });
  if (item.getBoundingClientRect().top < parseFloat(getComputedStyle(item).scrollMarginTop)) item.scrollIntoView();
}
