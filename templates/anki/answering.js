// Takes the learner's responses on the front, and marks them on the back. It runs after pool.js.
(function () {
  "use strict";
  const card = Array.from(document.querySelectorAll(".quizgen")).pop();
  const find = (selector) => card.querySelector(selector);
  const responses = quizgenResponses(JSON.parse(find("template.language").content.textContent));
  const question = find(".question");
  const asked = `${find(".key").textContent} ${card.dataset.variant}`;
  const NAME = "quizgen responses";

  // Some apps load each side afresh with no warning, so every change is saved. Storage may be refused.
  function eachStore(action) {
    return ["sessionStorage", "localStorage"].map((store) => {
      try {
        return action(window[store]);
      } catch (refusal) {
        return null;
      }
    });
  }

  function save() {
    window[NAME] = { asked, given: responses.read(question) };
    eachStore((store) => {
      store.removeItem(NAME); // or a full store would keep an earlier response
      store.setItem(NAME, JSON.stringify(window[NAME]));
    });
  }

  // The desktop takes no shortcut while a box has the focus, so Enter must ask for the back.
  function flip() {
    if (typeof showAnswer === "function") showAnswer();
    else if (typeof pycmd === "function") pycmd("ans");
  }

  function showFront() {
    responses.offer(question);
    find(".typed")?.setAttribute("id", "typeans"); // Anki gives it the focus
    save();
    question.oninput = save;
    question.onkeydown = ({ key, target, isComposing }) => {
      if (key === "Enter" && !isComposing && target.matches("input") && !responses.moveOn(question, target)) flip();
    };
  }

  function showBack() {
    const records = [window[NAME], ...eachStore((store) => JSON.parse(store.getItem(NAME)))];
    const record = records.find((each) => each?.asked === asked);
    eachStore((store) => store.removeItem(NAME)); // or a back shown alone, later, would mark it again
    if (record?.given.some(Boolean)) responses.judge(find(".answer"), record.given);
  }

  (card.dataset.side === "front" ? showFront : showBack)();
})();
