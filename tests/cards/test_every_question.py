"""What holds for every shipped question."""

import re
from collections import Counter
from functools import cache
from itertools import islice

import pypdfium2
import pytest
import yaml

from quizgen.answers.grammar.tokens import tidied
from quizgen.core.values import Symbolic
from quizgen.exam.making.worksheets import Worksheet
from quizgen.export.print.printer import Printer
from quizgen.export.print.worksheet import solutions, worksheet
from quizgen.generate.sequence import draws, variants
from quizgen.language.spelling import plain
from tests.cards.reading import variant_markdown
from tests.cards.transcripts import SHIPPED_IDS, TESTS, library, shipped_ids, transcript, transcript_path

every_question = pytest.mark.parametrize("question", library().questions, ids=lambda each: each.full_id)


@cache
def some(question):
    return variants(question, "tests", 24)


def retyped(key):
    """The answer in another spelling. In a formula, a capital may be another letter."""
    if key.kind.name == "tick-all":
        return key.text.lower()
    if isinstance(key.value, Symbolic):
        return f"({key.text})"
    return f"[{key.text}]" if isinstance(key.value, list) else key.text.upper()


@pytest.mark.sweep
@every_question
def test_it_accepts_its_own_answer_and_rejects_its_mistakes(question):
    for part in (part for variant in some(question) for part in variant.parts):
        # `mark` takes the key's own text without reading it, so the reader is given that text too.
        key = part.key
        assert key.value is None or key.kind.matches(key.kind.read(tidied(key.text), key.value), key.value)
        typed = retyped(key)
        assert [part.mark(text).verdict for text in (part.key.text, typed, plain(part.key.value))] == [
            "right"
        ] * 3
        for mistake in part.key.mistakes:
            mark = part.mark(part.key.text_of(mistake.value))
            expected = "right" if mistake.credit == 1 else "wrong"
            assert (mark.verdict, bool(mark.mistake)) == (expected, True), (mistake, mark)


@every_question
def test_it_has_a_second_route_a_solution_and_answers_that_vary(question):
    assert all(part.verify for part in question.parts)
    assert all(part.solution for variant in some(question) for part in variant.parts)
    assert len({tuple(part.key.text for part in variant.parts) for variant in some(question)}) > 1


@every_question
def test_a_yes_no_answer_is_balanced(question):
    for parts in zip(*(variant.parts for variant in some(question)), strict=True):
        counts = Counter(part.key.text for part in parts)
        assert not counts.keys() <= {"yes", "no"} or max(counts.values()) <= 0.7 * len(parts)


@every_question
def test_as_multiple_choice_exactly_one_option_is_right(question):
    parts = (part for variant in variants(question, "tests", 4, choices=4) for part in variant.parts)
    for part in (part for part in parts if part.key.kind.name != "tick-all"):
        assert len({choice.text for choice in part.choices}) == len(part.choices) >= 2
        right = [choice.letter for choice in part.choices if part.mark(choice.letter).verdict == "right"]
        typed = [choice.letter for choice in part.choices if part.key.would_be_right(choice.value)]
        assert right == typed == [part.key.letter]


@every_question
def test_how_to_type_is_said_only_in_instructions_which_multiple_choice_drops(question):
    for ask in filter(None, [question.ask, *(part.ask for part in question.parts)]):
        assert not re.search(r'\bcommas\b|or\s+"impossible"|in\s+the\s+form\s+"', ask.source.text)


@pytest.mark.sweep
@every_question
def test_its_wording_has_no_slips(question):
    slips = r"<<|<%|\{\{ |(?<![\d.,/{-])(?<!and )(?<!or )\b1 (coins|eggs|drops|rolls|cards|stones|moves|floors)\b|\w [,.](?!\d)|\b(a|the) \2\b"
    for variant in some(question):
        assert not re.search(slips, re.sub(r"(?<!\\)\$[^$]+\$", "M", variant_markdown(variant)))


@every_question
def test_its_transcript_is_committed(question):
    assert transcript_path(question).read_text(encoding="utf-8") == transcript(question), (
        "run `make transcripts`"
    )


@pytest.mark.sweep
@pytest.mark.parametrize("lesson", library().all_lessons, ids=lambda each: each.id)
def test_a_lessons_questions_typeset_without_overflow(lesson):
    chosen = [v for q in library().questions if q.card.lesson == lesson for v in some(q)[:3]]
    for layout in (worksheet, solutions):
        printed = layout(Printer(), Worksheet(chosen), title=lesson.title, seed="tests")
        text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(printed.pdf))
        assert not printed.notes
        assert f"{len(chosen)}." in text


def test_each_card_teaches_and_each_question_is_mental_or_paper():
    for entry in library().entries:
        assert entry.card.teaching.verify, entry.card.id
        if fact := entry.card.formula_fact:
            assert "state the formula" not in str(fact.front).lower(), entry.card.id
        assert all(len({"mental", "paper"} & set(each.tags)) == 1 for each in entry.questions), entry.card.id


def test_no_shipped_id_disappears():
    recorded = set(SHIPPED_IDS.read_text().splitlines())
    assert recorded - shipped_ids() == set(), "learners' review history depends on these"
    assert shipped_ids() - recorded == set(), "run `make transcripts`"


def test_all_88_types_are_covered_and_most_have_many_variants():
    types = {}
    for file in TESTS.glob("data/curriculum/*.yaml"):
        types |= yaml.safe_load(file.read_text())
    questions = {question.full_id: question for question in library().questions}
    counts = [sum(1 for _ in islice(draws(questions[full_id], "tests"), 60)) for full_id in types.values()]
    assert len(set(types.values())) == 88
    assert sum(count >= 20 for count in counts) >= 70
    assert counts.count(60) > 55
