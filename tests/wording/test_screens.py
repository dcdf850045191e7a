"""Other languages in Anki, on the web page and in online homework."""
# ruff: noqa: F811

import re
from zipfile import ZipFile

import pytest

import quizgen
from tests.browser import chromium  # noqa: F401
from tests.export.anki.conftest import collection, open_reviewer  # noqa: F401
from tests.export.anki.decks import build, write_cards
from tests.export.anki.reviewer import find_card, import_deck
from tests.export.pages import opened  # noqa: F401
from tests.wording import cyrillic

RUSSIAN = {
    "words.po": cyrillic.catalogue(),
    "lesson.yaml": "title: Урок\nlanguage: en\ncatalogue: words.po\n",
    "card.yaml": """\
id: c
title: Суммы
teach: {text: Идея}
facts: [{id: f, front: Ноль, back: Ничего}]
questions:
  - id: q
    let: {n: "integer(1, 9)"}
    ask: Число <<n>>
    parts:
      - {id: a, ask: Треть, hint: Дели, answer: n/3, places: 2, mistakes: [{value: 30, why: Много}]}
      - {id: b, ask: Так ли, answer: n > 4}
      - {id: c, ask: Какие, statements: [{says: Да, holds: true}, {says: Нет, holds: false}]}
""",
}
GERMAN = "id: de\ntitle: Zins\nlanguage: de\nquestions: [{id: q, ask: Wie viel?, answer: 1500}]"
ENGLISH = "id: en\ntitle: Interest\nquestions: [{id: q, ask: How much?, answer: 1500}]"
HEBREW = "id: he\ntitle: א\nlanguage: he\nquestions: [{id: q, ask: 'שלום <<-8>> עולם', answer: -8}]"
LEFT_EDGES = """(element, signs) => [...signs].map((sign) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    while (!texts.nextNode().data.includes(sign));
    const at = texts.currentNode.data.indexOf(sign);
    range.setStart(texts.currentNode, at), range.setEnd(texts.currentNode, at + 1);
    return range.getBoundingClientRect().left;
})"""
# All that can be read or heard, whether or not it shows just now.
WORDS = """(root) => {
    const copy = root.cloneNode(true);
    copy.querySelectorAll("script, style, .id, .key").forEach((each) => each.remove());
    const named = (name) => [...copy.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name));
    copy.querySelectorAll("*").forEach((each) => each.append(" "));
    return [copy.textContent, ...["aria-label", "placeholder", "data-hide", "data-title"].flatMap(named)].join(" ");
}"""


def page_of(folder, files, opened):
    library = quizgen.load(write_cards(folder, files))
    return opened(quizgen.write_preview(library, output=folder, count=3, seed=1).files[0])


def answer_on(page, question, response):
    item = page.locator(f'[id="{question}"]')
    item.locator(".typed").first.fill(response)
    item.locator('[data-does="check"]').click()
    return item.locator(".verdict")


def test_the_page_has_no_wording_outside_the_catalogue(tmp_path, opened):
    page = page_of(tmp_path, RUSSIAN, opened)
    answer_on(page, "c/q", "30")
    assert cyrillic.latin_words(page.locator("html").evaluate(WORDS)) == set()


def test_anki_has_no_wording_outside_the_catalogue(tmp_path, collection, open_reviewer):
    import_deck(collection, build(tmp_path / "cards", RUSSIAN).files[0])
    reviewer = open_reviewer(collection)
    shown = ""
    for card in map(collection.get_card, collection.find_cards("")):
        reviewer.front(card)
        if reviewer.shows("#typeans"):
            reviewer.page.fill("#typeans", "30")
        reviewer.back(card)
        shown += reviewer.text()
    assert "Много" in shown
    assert cyrillic.latin_words(shown) == set()


def test_online_homework_has_no_wording_outside_the_catalogue(tmp_path):
    library = quizgen.load(write_cards(tmp_path / "cards", RUSSIAN))
    moodle = quizgen.write_moodle(library, output=tmp_path, count=2, seed=1).files[0].read_text("utf-8")
    with ZipFile(quizgen.write_canvas(library, output=tmp_path, count=2, seed=1).files[0]) as package:
        canvas = "".join(package.read(name).decode() for name in package.namelist())
    for text in (moodle, canvas):
        passages = " ".join(re.findall(r'&lt;div lang="en".*&lt;/div&gt;', text))
        assert "Треть" in passages
        seen = re.sub(r"&lt;.*?&gt;|&[\w;]+;|\{\d+:\w+:|\}|\[\w+\]|\\\(.*?\\\)", " ", passages)  # markup
        assert cyrillic.latin_words(seen) == set()


def test_each_question_on_a_page_is_marked_in_its_own_language(tmp_path, opened):
    page = page_of(tmp_path, {"de.yaml": GERMAN, "en.yaml": ENGLISH}, opened)
    assert answer_on(page, "de/q", "1.500").inner_text().startswith("Richtig.")
    assert answer_on(page, "en/q", "1.500").get_attribute("data-verdict") == "unclear"


@pytest.mark.parametrize("head", ["language: he\n", ""])
def test_a_number_keeps_its_order_among_hebrew_words_on_the_page(tmp_path, opened, head):
    page = page_of(tmp_path, {"he.yaml": HEBREW.replace("language: he\n", head)}, opened)
    assert page.get_attribute("html", "dir") == ("rtl" if head else "ltr")
    for element, signs in ((page.locator(".question"), "−8"), (answer_on(page, "he/q", "-8"), "-8")):
        minus, eight = element.evaluate(LEFT_EDGES, signs)
        assert minus < eight


def test_decks_in_two_languages_share_a_collection(tmp_path, collection, open_reviewer):
    for name, text in (("de", GERMAN), ("he", HEBREW), ("en", ENGLISH)):
        import_deck(collection, build(tmp_path / name, {"card.yaml": text}).files[0])
    reviewer = open_reviewer(collection)
    for name, typed, said in (("de", "1.500", "Richtig."), ("en", "1,500", "Right.")):
        reviewer.front(card := find_card(collection, f"{name}/q"))
        reviewer.page.fill("#typeans", typed)
        reviewer.back(card)
        assert reviewer.text(".verdict").startswith(said)
    reviewer.front(find_card(collection, "he/q"))
    assert reviewer.page.eval_on_selector(".question p", "p => getComputedStyle(p).direction") == "rtl"
