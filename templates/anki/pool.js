// Shows one variant of a note's pool, the same on both sides.
// Every quizgen deck in a collection shares this script, so it must read pools of every earlier release.
// Anki reads doubled braces as a field: write none here.
(function () {
  "use strict";
  const card = Array.from(document.querySelectorAll(".quizgen")).pop();
  const find = (selector) => card.querySelector(selector);
  const pool = JSON.parse(find("template.pool").content.textContent);
  const size = pool.variants.length;
  const key = "quizgen " + find(".key").textContent;

  // A record is { shown: the variants of this round, the current one last; flipped: its back was seen }.
  // The desktop keeps one page for all cards; other clients load each side afresh, and may refuse storage.
  const stores = ["sessionStorage", "localStorage"];

  function attempt(action) {
    try {
      return action();
    } catch (refusal) {
      return null;
    }
  }

  function recall() {
    const stored = stores.map((store) => attempt(() => JSON.parse(window[store].getItem(key))));
    return [window[key], ...stored].find((record) => attempt(() => current(record) < size));
  }

  function remember(record) {
    window[key] = record;
    for (const store of stores) {
      attempt(() => {
        window[store].removeItem(key); // or a full store would keep the last review's record
        window[store].setItem(key, JSON.stringify(record));
      });
    }
  }

  function storageWorks() {
    return stores.some((store) =>
      attempt(() => {
        window[store].setItem("quizgen", key);
        window[store].removeItem("quizgen");
        return true;
      }),
    );
  }

  function current(record) {
    return record.shown[record.shown.length - 1];
  }

  // What both sides can agree on with no record, unless the hour turns between them.
  function byTheHour() {
    let hash = 0x811c9dc5;
    for (const character of Math.floor(Date.now() / 3600000) + key) {
      hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
    }
    return (hash >>> 8) % size;
  }

  // Storage may last only one sitting, so most reviews begin here.
  function firstVariant() {
    return storageWorks() ? Math.floor(Math.random() * size) : byTheHour();
  }

  // At random rather than in order, since a balanced pool may alternate its answers.
  function movedOn(record) {
    const unseen = (shown) => Array.from(pool.variants.keys()).filter((index) => !shown.includes(index));
    const round = unseen(record.shown).length ? record.shown : [current(record)];
    const left = unseen(round);
    return { shown: [...round, left[Math.floor(Math.random() * left.length)]] };
  }

  // A note in another language brings its own wording, since all decks share the templates.
  const own = attempt(() => JSON.parse(find("template.language").content.textContent).wording) ?? {};

  function variantName(element, wording, index) {
    return (wording ?? element.dataset.wording).replace("{number}", index + 1).replace("{total}", size);
  }

  function draw(index) {
    [".question", ".answer"].forEach((selector, side) => {
      const place = find(selector);
      if (place) {
        const pieces = pool.variants[index][side].split(" ");
        place.innerHTML = pieces.map((piece) => pool.pieces[parseInt(piece, 36)]).join("");
      }
    });
    card.dataset.variant = index;
    find(".variant").textContent = variantName(find(".variant"), own.variantOf, index);
  }

  function offerPicker(index) {
    const picker = find(".unsure select");
    pool.variants.forEach((_, each) => picker.add(new Option(variantName(picker, own.variantNumber, each))));
    if (own.variant) picker.setAttribute("aria-label", own.variant);
    if (own.chooseVariant) find(".unsure").firstChild.textContent = `${own.chooseVariant} `;
    picker.selectedIndex = index;
    picker.onchange = () => {
      draw(picker.selectedIndex);
      attempt(() => MathJax.typesetPromise([card]));
    };
    find(".unsure").hidden = false;
  }

  function showFront(record) {
    const next = !record ? { shown: [firstVariant()] } : record.flipped ? movedOn(record) : record;
    remember(next);
    draw(current(next));
  }

  function showBack(record) {
    const index = record ? current(record) : byTheHour();
    draw(index);
    // A stored record that is flipped already may be left over from an earlier review.
    const followsFront = record && (!record.flipped || record === window[key]);
    // The desktop, which has pycmd, forgets no front: its previewer can show a back alone.
    const isBackAlone = () => window.pycmd && storageWorks();
    if (followsFront) remember({ shown: record.shown, flipped: true });
    else if (!isBackAlone()) offerPicker(index);
  }

  (card.dataset.side === "front" ? showFront : showBack)(recall());
})();
