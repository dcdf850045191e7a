"""Exports cards, reads the file back, and compares the system's marks with ours."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest

import quizgen
from quizgen.core.nodes import Math, walk
from quizgen.core.rounding import fixed, power_of_ten, rounded
from quizgen.core.values import is_number, near
from quizgen.export.anki.mathjax import for_mathjax
from quizgen.generate.sequence import variants
from quizgen.generate.solving import typical_answers
from tests.export.online.importers import read_canvas, read_moodle, seen
from tests.support import card_text

SYSTEMS = {"moodle": (quizgen.write_moodle, read_moodle), "canvas": (quizgen.write_canvas, read_canvas)}
both = pytest.mark.parametrize("system", SYSTEMS)


def export(system, library, folder, **options):
    """The groups that hold anything, and the notes."""
    write, read = SYSTEMS[system]
    written = write(library, output=folder, seed="1", **options)
    return [group for group in read(written.files[0]) if group.questions], "\n".join(written.notes)


def library_of(keys, folder):
    (folder / "card.yaml").write_text(card_text(keys), encoding="utf-8")
    return quizgen.load(folder / "card.yaml")


def fields_in_order(imported):
    """By part. Moodle numbers its fields as they stand in the text, where a gap's letter precedes each."""
    if imported.kind != "cloze" or len(imported.fields) == 1:
        return imported.fields
    text = seen(re.sub(r"<strong>\(([a-z])\)</strong>", "(\\1)\xa0\xa0", imported.text))
    by_letter, label = {}, None
    for gap, heading, number in re.findall(
        r"(?:\(([a-z])\)\xa0(?=\{#))|\(([a-z])\)\xa0\xa0|\{#(\d+)\}", text
    ):
        label = gap or heading or label
        if number:
            by_letter[label] = imported.fields[int(number) - 1]
    return [by_letter[letter] for letter in sorted(by_letter)]


def compare(question, imported, *, part_marks=True):
    """Returns the number of responses compared. Without `part_marks`, only full credit counts."""
    count, compared = len(imported), 0
    typed, offered = variants(question, "1/online", count), None
    for at, (variant, theirs) in enumerate(zip(typed, imported, strict=True)):
        for index, (part, field) in enumerate(zip(variant.parts, fields_in_order(theirs), strict=True)):
            if field.kind in ("one", "menu") and not part.choices:
                offered = offered or variants(question, "1/online", count, choices=4)
                part = offered[at].parts[index]
            key = as_asked(part.key, field, question, index, typed)
            for response, mark, credit in marked(key, field):
                expected = mark.credit if part_marks else int(mark.credit)
                credit = credit if part_marks else int(credit + 1e-6)
                assert credit == pytest.approx(float(expected), abs=1e-6), (theirs.name, part.label, response)
                compared += 1
    return compared


def as_asked(key, field, question, index, typed):
    """A part whose answer may be a long fraction is asked for to three places."""
    answers = [*typical_answers(question, index), *(each.parts[index].key.value for each in typed)]
    if field.kind != "number" or key.kind.is_rounded or key.kind.style.tolerance:
        return key
    if all((each * 1000).denominator == 1 for each in answers):
        return key
    return replace(key, kind=type(key.kind)(replace(key.kind.style, places=3), key.kind.example))


def marked(key, field):
    """Responses, each with our mark and the system's credit."""
    if field.kind == "essay":
        assert key.is_open
    elif key.kind.takes_many:
        yield from ticks_marked(key, field)
    elif field.kind in ("one", "menu"):
        for choice, answer in zip(key.choices, field.answers, strict=True):
            assert is_shown(choice, answer.text), (choice.text, answer.text)
            yield choice.letter, key.mark(choice.letter), answer.credit
    else:
        values = [key.value, *(mistake.value for mistake in key.mistakes)]
        for typed in numbers_near(key, values) if field.kind == "number" else words_near(key, values):
            mark = key.mark(typed + ("%" if key.text.endswith("%") else ""))
            if mark.verdict != "unclear":
                yield typed, mark, field.match(typed).credit


def is_shown(choice, markup):
    text = seen(markup)
    pieces = [for_mathjax(node.latex)[0] if isinstance(node, Math) else node for node in walk(choice.document) if isinstance(node, Math | str)]  # fmt: skip
    return text.replace("−", "-") in (choice.letter, choice.text) or all(each in text for each in pieces)


def ticks_marked(key, field):
    letters = [choice.letter for choice in key.choices]
    if field.kind == "menu":
        assert len(field.answers) == 2 ** len(letters)
        for answer in field.answers:
            yield answer.text, key.mark(answer.text), answer.credit
        return
    assert all(
        is_shown(choice, answer.text) for choice, answer in zip(key.choices, field.answers, strict=False)
    )
    for size in (*range(1, min(len(letters), 5) + 1), len(letters) - 1):
        for places in combinations(range(len(letters)), size):
            typed = " ".join(letters[at] for at in places)
            yield typed, key.mark(typed), field.ticked(places)
    offers_none = len(field.answers) > len(letters)
    yield "none", key.mark("none"), field.ticked([len(letters)] if offers_none else [])


def numbers_near(key, values):
    """Roundings of each value, and their neighbours up to the places that the ladder tells apart."""
    style = key.kind.style
    for value in filter(is_number, values):
        exact = near(value) * 10**key.kind.shift
        asked = style.figures - 1 - power_of_ten(exact) if style.figures else key.kind.places or 0
        numbers = {rounded(exact, asked + 4), -rounded(exact, asked)}
        for places in range(asked - 1, asked + 3):
            numbers |= {rounded(exact, places) + step * Fraction(10) ** -places for step in (-1, 0, 1)}
        if style.tolerance:
            gap = style.tolerance.amount * (abs(exact) if style.tolerance.relative else 10**key.kind.shift)
            numbers |= {
                rounded(exact + side * gap, 4) + Fraction(step, 10**4)
                for side in (-1, 1)
                for step in (-1, 0, 1)
            }
        yield from (fixed(each, 20).rstrip("0").removesuffix(".") for each in sorted(numbers))


def words_near(key, values):
    for value in values:
        word = key.text_of(value)
        yield from (word, word.upper(), word.lower(), "zzz")
