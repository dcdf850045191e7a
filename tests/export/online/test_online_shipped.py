"""Every shipped part, in both systems."""

import pytest

import quizgen
from tests.export.online.comparing import both, compare, export

LESSONS = [lesson.id for lesson in quizgen.load().all_lessons]


@pytest.mark.sweep
@both
@pytest.mark.parametrize("lesson", LESSONS)
def test_every_shipped_part_is_marked_as_we_mark_it(system, lesson, tmp_path):
    library = quizgen.load(only=f"lesson:{lesson}")
    groups, notes = export(system, library, tmp_path, count=1)
    assert "Left out" not in notes and "MathJax" not in notes
    for question, group in zip(library.questions, groups, strict=True):
        differs = any("part marks" in note and question.full_id in note for note in notes.splitlines())
        assert compare(question, group.questions, part_marks=not differs) >= 2 * len(question.parts)
        assert all("Answer:" in each.feedback for each in group.questions)
