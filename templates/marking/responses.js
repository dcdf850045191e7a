// Puts boxes and buttons into a question, and verdicts into its answer. export/variant_html.py leaves the places.
// This goes into Anki's templates too: see the note in marker.js.
function quizgenResponses(language) {
  "use strict";
  const words = language.wording;
  const all = (root, selector) => Array.from(root.querySelectorAll(selector));

  function made(tag, className, text = "") {
    return Object.assign(document.createElement(tag), { className, textContent: text });
  }

  // Each option's letter becomes a button. A gap whose options stand elsewhere gets a row of letters.
  function addButtons(place) {
    const row = place.appendChild(made("div", "letters"));
    const labels = all(place, ".choices > .labelled > .label");
    const add = (value, text, label) => {
      const button = Object.assign(made("button", "option", text), { type: "button", value });
      button.setAttribute("aria-pressed", false);
      label?.parentNode.classList.add("tappable");
      label ? label.replaceWith(button) : row.append(button);
    };
    Array.from(place.dataset.letters).forEach((letter, at) => add(letter, letter, labels[at]));
    if (place.dataset.input === "many") add("none", words.none);
  }

  function addBox(place) {
    const box = made(place.dataset.input === "essay" ? "textarea" : "input", "typed");
    const attributes = { "aria-label": words.yourAnswer, placeholder: words.yourAnswer, autocomplete: "off", dir: "auto" };
    if (box.matches("input")) Object.assign(attributes, { autocapitalize: "off", autocorrect: "off", spellcheck: false });
    for (const [name, value] of Object.entries(attributes)) box.setAttribute(name, value);
    place.append(box);
  }

  function choose(place, tapped) {
    const isOn = tapped.getAttribute("aria-pressed") !== "true";
    for (const button of all(place, ".option")) {
      const isRival = place.dataset.input === "one" || [button.value, tapped.value].includes("none");
      if (button === tapped || isRival) button.setAttribute("aria-pressed", button === tapped && isOn);
    }
    place.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // The question then sends an `input` event whenever a response changes.
  function offer(question) {
    for (const place of all(question, ".response")) {
      place.closest(".gap")?.removeAttribute("hidden");
      if (!place.dataset.letters) {
        addBox(place);
        continue;
      }
      addButtons(place);
      place.onclick = ({ target }) => {
        const button = target.closest(".option") ?? target.closest(".tappable")?.querySelector(".option");
        if (button && !button.disabled) choose(place, button);
      };
    }
  }

  function read(question) {
    const chosen = (place) => all(place, '[aria-pressed="true"]').map((button) => button.value).join(" ");
    return all(question, ".response").map((place) => place.querySelector(".typed")?.value.trim() ?? chosen(place));
  }

  function write(question, responses) {
    all(question, ".response").forEach((place, at) => {
      const response = responses[at] ?? "";
      for (const box of all(place, ".typed")) box.value = response;
      for (const button of all(place, ".option")) button.setAttribute("aria-pressed", response.split(" ").includes(button.value));
    });
  }

  // After Enter in a box: moves to the next part that has no response, and says whether there was one.
  function moveOn(question, box) {
    const [places, responses] = [all(question, ".response"), read(question)];
    const from = places.indexOf(box.closest(".response"));
    const next = box.value.trim() && places.find((_, at) => at > from && !responses[at]);
    if (next) next.querySelector(".typed, .option").focus();
    return Boolean(next);
  }

  function verdictBox(solved, { verdict, reasons = [], note }, response) {
    const box = made("div", "verdict");
    box.dataset.verdict = verdict;
    const [before, after] = words.youGave.split("{response}");
    const given = made("bdi", "", response); // or -8 shows as 8- among right-to-left words
    box.appendChild(made("p", "")).append(made("strong", "", words[verdict]), " ", before, given, after);
    if (note) box.append(made("p", "", words[note]));
    for (const reason of reasons) {
      const why = solved.querySelector(`[data-reason="${reason}"]`);
      box.append(...Array.from(why.children, (child) => child.cloneNode(true)));
    }
    return box;
  }

  // Writes a verdict above the answer to each part that has a response, and gives each part's verdict or null.
  function judge(answer, responses) {
    const parts = all(answer, "[data-rule]");
    const rules = parts.map((part) => JSON.parse(part.dataset.rule));
    return quizgenMarker(language)(rules, responses).map((mark, at) => {
      const isNone = rules[at].options && responses[at] === "none";
      if (mark) parts[at].prepend(verdictBox(parts[at], mark, isNone ? words.none : responses[at]));
      return mark && mark.verdict;
    });
  }

  return { offer, read, write, moveOn, judge };
}
