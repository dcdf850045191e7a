"""A variant's statements: their order, their letters, and the verdict on each."""

from collections.abc import Sequence
from string import ascii_uppercase

from quizgen.answers.key import Key
from quizgen.answers.marks import Choice, Mistake
from quizgen.core.chance import picker, shuffled
from quizgen.core.nodes import Document, Inline, Paragraph, Strong
from quizgen.language.scope import IS_PRINTED, Scope
from quizgen.library.model import Question
from quizgen.library.statements import Statements
from quizgen.text.templating.markdown import merged
from quizgen.text.writers.plain import on_one_line
from quizgen.wording import questions as words


def with_statements_shuffled(question: Question, scope: Scope, seed: str, number: int) -> Scope:
    """The draw, with the statements that `show` picked in this variant's order.

    The order is no part of the draw, so two variants never differ only by it.
    """
    picked = [part.statements for part in question.parts if part.statements and part.statements.show]
    if not picked:
        return scope
    values = {name: scope.get(name) for name in question.let.drawn} | {
        IS_PRINTED: scope.values.get(IS_PRINTED)
    }
    for statements in picked:
        pick = picker(seed, question.full_id, statements.name, number)
        values[statements.name] = [each.number for each in shuffled(pick, statements.shown(scope))]
    return Scope(question.let, values=values)


def statement_choices(statements: Statements, key: Key, scope: Scope) -> tuple[Choice, ...]:
    choices = []
    for letter, statement, text in zip(
        ascii_uppercase, statements.shown(scope), key.kind.options, strict=False
    ):
        says, holds = statement.says.render(scope), statement.holds.holds(scope)
        verdict = _line(" — ", Strong((words.IS_TRUE() if holds else words.IS_FALSE(),)), " ")
        why = statement.why.render(scope) if statement.why else ()
        value = text if statements.has_one_true else letter
        slip = Mistake(statement.number - 1, value, run_on(says, verdict, why))
        choices.append(Choice(letter, value, on_one_line(says), str(text), holds, says, slip))
    return tuple(choices)


def verdicts(choices: Sequence[Choice]) -> Document:
    """For a solution: each statement under its letter, whether it is true, and why."""
    return tuple(block for each in choices if each.slip for block in lettered(each.letter, each.slip.why))


def lettered(letter: str, document: Document) -> Document:
    return run_on(_line(Strong((f"{letter}.",)), " "), document)


def _line(*children: Inline) -> Document:
    return (Paragraph(children),)


def run_on(*documents: Document) -> Document:
    """The documents in turn, with one's last paragraph running on into the next one's first."""
    whole: Document = ()
    for document in documents:
        match whole, document:
            case (*before, Paragraph(start)), (Paragraph(end), *after):
                whole = (*before, Paragraph(merged([*start, *end])), *after)
            case _:
                whole += document
    return tuple(_trimmed(block) if isinstance(block, Paragraph) else block for block in whole)


def _trimmed(paragraph: Paragraph) -> Paragraph:
    """The paragraph without a joining space or dash that has nothing on its other side."""
    start, end = paragraph.children[0] == " — ", paragraph.children[-1] == " "
    return Paragraph(paragraph.children[1 if start else 0 : -1 if end else None])
