
// The learner's first try at each variant, by its address: true, false, or null if it does not count.
const scoreName = `quizgen score ${document.body.dataset.identity}`;
let tries = {};

// A browser may refuse storage. The score then lasts as long as the page.
function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

// Another tab may have added to the score.
function loadTries() {
  tries = { ...tries, ...withStorage((store) => JSON.parse(store.getItem(scoreName))) };
}

function recordTry(address, isRight) {
  loadTries();
  tries[address] = isRight;
  withStorage((store) => store.setItem(scoreName, JSON.stringify(tries)));
}

function clearScore() {
  if (!confirm(wording.confirmClear)) return;
  tries = {};
  withStorage((store) => store.removeItem(scoreName));
  showScores();
}

// `within` is a selector for one lesson or for all.
function scoreOf(within) {
  const questions = all(`${within} [data-question]`).map((item) => item.id);
  const counted = Object.entries(tries)
    .map(([address, isRight]) => ({ question: address.split("@")[0], isRight }))
    .filter(({ question, isRight }) => isRight !== null && questions.includes(question));
  return {
    right: { number: counted.filter((each) => each.isRight).length, total: counted.length },
    tried: { number: new Set(counted.map((each) => each.question)).size, total: questions.length },
  };
}

function showScores() {
  loadTries();
  for (const row of all("#score [data-within]")) {
    const { right, tried } = scoreOf(row.dataset.within);
    row.cells[1].textContent = right.total ? say("numberOf", right) : "–";
    row.cells[2].textContent = say("numberOf", tried);
  }
}
