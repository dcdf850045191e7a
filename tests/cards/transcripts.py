"""Each shipped question's transcript, and the record of shipped ids. `make transcripts` writes both."""

import sys
from functools import cache
from pathlib import Path

import quizgen
from quizgen.generate.sequence import variants
from quizgen.text.writers.plain import MARKDOWN
from tests.cards.reading import variant_markdown

TESTS = Path(__file__).parents[1]
SHIPPED_IDS = TESTS / "data/shipped-ids.txt"


@cache
def library():
    return quizgen.load()


def transcript_path(question):
    return TESTS / "transcripts" / question.card.lesson.id / f"{question.card.id}--{question.id}.md"


def transcript(question):
    return "\n\n".join(map(variant_markdown, variants(question, "transcript", 2))) + "\n"


def teaching_path(card):
    return TESTS / "transcripts" / card.lesson.id / f"{card.id}.md"


def teaching_transcript(card):
    return MARKDOWN.document(card.teaching.document) + "\n"


def shipped_ids():
    """All that a blueprint, an `--only` or an Anki note may refer to."""
    ids = set()
    for entry in library().entries:
        ids |= {f"lesson {entry.card.lesson.id}", f"card {entry.card.id} in {entry.card.namespace}"}
        ids |= {f"fact {fact.full_id}" for fact in entry.facts}
        ids |= {f"question {question.full_id}" for question in entry.questions}
    return ids


def main():
    """Writes the transcripts of the lessons that the command line names, or of all."""
    lessons = sys.argv[1:] or [lesson.id for lesson in library().all_lessons]
    for stale in (path for lesson in lessons for path in TESTS.glob(f"transcripts/{lesson}/*.md")):
        stale.unlink()
    cards = [entry.card for entry in library().entries if entry.card.lesson.id in lessons]
    for question in (question for card in cards for question in card.questions):
        transcript_path(question).parent.mkdir(parents=True, exist_ok=True)
        transcript_path(question).write_text(transcript(question), encoding="utf-8", newline="\n")
    for card in (card for card in cards if card.teaching):
        teaching_path(card).write_text(teaching_transcript(card), encoding="utf-8", newline="\n")
    # Ids are only ever added: learners' review history hangs on them.
    ids = shipped_ids() | set(SHIPPED_IDS.read_text().splitlines())
    SHIPPED_IDS.write_text("\n".join(sorted(ids)) + "\n", newline="\n")


if __name__ == "__main__":
    main()
