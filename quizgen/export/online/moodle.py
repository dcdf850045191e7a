"""Moodle XML: a category for each group, holding its variants."""

import re
from base64 import b64encode
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from quizgen.core.errors import counted
from quizgen.core.nodes import Document
from quizgen.core.rounding import rounded
from quizgen.exam.papers import points_text
from quizgen.export.online import cloze
from quizgen.export.online.markup import (
    DECLARATION,
    Page,
    add,
    decimal,
    variant_identifier,
    variant_name,
    xml,
)
from quizgen.online.groups import Group
from quizgen.online.homework import Homework, Item
from quizgen.online.posed import Band, EssayBox, Field, NumberBox, Option, Options, Posed, Word, WordBox
from quizgen.text.writers.html import escape
from quizgen.wording.language import CURRENT

_FILES = "@@PLUGINFILE@@"
_PICTURE = re.compile(f'src="{_FILES}/([^"]+)"')
_OUTSIDE_A_PICTURE = re.compile(f'(?<!src=")@(?={_FILES[1:]})')
_USUAL_UPLOAD = 2_000_000  # bytes that PHP takes unless a site allows more
_LONGEST_NAME = 200  # Moodle keeps 255 characters of a category's name
_TYPES = {NumberBox: "numerical", WordBox: "shortanswer", Options: "multichoice", EssayBox: "essay"}


def moodle_item(posed: Posed, title: str) -> Item:
    page, field = Page(_FILES, posed.question.card.language), posed.parts[0].field
    inert = cloze.without_fields if posed.is_embedded else str
    wording = page.question(posed, lambda part: cloze.embedded(part, page), inert)
    question = _question(
        "cloze" if posed.is_embedded else _TYPES[type(field)], variant_name(posed), wording, page
    )
    _add_html(question, "generalfeedback", page.solutions(posed), page)
    add(question, "idnumber", variant_identifier(posed, title))
    if not posed.is_embedded:
        _add_settings(question, field, page)
        for response in field.responses:
            _add_answer(question, response, page)
    if hints := page.passage(*(part.hint for part in posed.parts)):
        _add_html(question, "hint", hints, page)
    return Item(xml(question), {}, page.remarks)


def moodle_file(homework: Homework, title: str, instructions: Document) -> bytes:
    """`title` names the category that holds all the others."""
    quiz = Element("quiz")
    leads = {f"Before {group.number:02}": group.lead for group, _ in homework.groups if group.lead}
    _add_category(quiz, title)
    for name, text in {"Instructions": instructions, **leads}.items():
        if text:
            page = Page(_FILES, CURRENT.get())
            quiz.append(_question("description", name, page.passage(text), page))
    for group, items in homework.groups:
        _add_category(quiz, title, *_path(group))
        for item in items:
            question = fromstring(item.xml)
            add(question, "defaultgrade", decimal(rounded(group.points, 7)))
            quiz.append(question)
    return (DECLARATION + xml(quiz)).encode()


def moodle_notes(homework: Homework, size: int) -> Iterator[str]:
    groups = [group for group, _ in homework.groups]
    if any(group.points != 1 for group in groups):
        points = ", ".join(points_text(group.points) for group in groups)
        yield f"Moodle gives each random question 1 mark. In the quiz, change them in order to {points}."
    if size > _USUAL_UPLOAD:
        yield (
            f"The file has {size / 10**6:.1f} MB, and some sites take only 2. "
            "If yours refuses it, lower `--count` or export fewer questions at a time."
        )


def _path(group: Group) -> list[str]:
    """A blueprint's groups are numbered, since Moodle sorts them and knows nothing of their points."""
    questions = [share.question for share in group.shares]
    if group.number is None:
        return [questions[0].card.id, questions[0].id]
    more = f" or {counted(len(questions) - 1, 'other')}" if len(questions) > 1 else ""
    points = "1 point" if group.points == 1 else f"{points_text(group.points)} points"
    return [f"{group.number:02} {questions[0].full_id}{more} ({points})"]


def _add_category(quiz: Element, *names: str) -> None:
    """A slash parts two names unless it is doubled, and Moodle strips tags from each."""
    path = (escape(name[-_LONGEST_NAME:]).replace("/", "//") for name in names)
    spaced = (re.sub(r"\A(?=/)|(?<=/)\Z", " ", name) for name in path)
    add(add(quiz, "question", type="category"), "category/text", "/".join(["top", *spaced]))


def _question(kind: str, name: str, wording: str, page: Page) -> Element:
    question = Element("question", type=kind)
    add(question, "name/text", name)
    _add_html(question, "questiontext", wording, page)
    return question


def _add_html(parent: Element, tag: str, html: str, page: Page, **attributes: str) -> Element:
    """Each text carries its own copy of the pictures that it shows."""
    element = add(parent, tag, format="html", **attributes)
    add(element, "text", _OUTSIDE_A_PICTURE.sub("&#64;", html))
    for name in dict.fromkeys(_PICTURE.findall(html)):
        add(element, "file", b64encode(page.pictures[name]).decode(), name=name, path="/", encoding="base64")
    return element


def _add_settings(question: Element, field: Field, page: Page) -> None:
    match field:
        case NumberBox():
            settings = {"unitgradingtype": "0", "showunits": "3"}  # units are not used
        case WordBox():
            settings = {"usecase": "0"}
        case Options():
            single = "false" if field.takes_many else "true"
            settings = {"single": single, "shuffleanswers": "false", "answernumbering": "none"}
        case EssayBox():
            settings = {"responseformat": "editor", "responserequired": "1", "responsefieldlines": "15"}
            _add_html(question, "graderinfo", page.passage(field.model), page)
    for name, value in settings.items():
        add(question, name, value)


def _add_answer(question: Element, response: Band | Word | Option, page: Page) -> None:
    fraction = cloze.percentage(response.credit)
    if isinstance(response, Option):
        answer = _add_html(question, "answer", page.short(response.says), page, fraction=fraction)
    else:
        answer = add(question, "answer", fraction=fraction)
        add(answer, "text", decimal(response.value) if isinstance(response, Band) else response.text)
    if isinstance(response, Band):
        add(answer, "tolerance", decimal(response.margin))
    if response.why:
        _add_html(answer, "feedback", page.passage(response.why), page)
