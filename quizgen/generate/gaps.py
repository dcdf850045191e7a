"""Which of a variant's parts are gaps in its wording, and what those share."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import lru_cache

from quizgen.core.errors import QuizgenError
from quizgen.core.nodes import Figure
from quizgen.core.values import Value
from quizgen.generate.variant import Part, Shared
from quizgen.language import spelling
from quizgen.language.evaluate import Expression
from quizgen.language.parts import blank
from quizgen.language.scope import Scope
from quizgen.language.syntax import strings_given_to
from quizgen.library.model import Question
from quizgen.text.templating.markdown import merged
from quizgen.wording import questions as words


def with_gaps(
    question: Question, parts: Sequence[Part], scope: Scope
) -> tuple[list[Part], tuple[Shared, ...]]:
    """The parts, each knowing what it shares with other gaps, and all that is shared."""
    if not _has_gaps(question):
        return list(parts), ()
    gaps = _gaps(question, parts, scope)
    instructed = _alike(gaps, lambda part: part.instruction_shown)
    offered = _alike(gaps, lambda part: tuple(choice.document for choice in part.choices))
    shared = (
        _shared(labels, parts, with_instruction=labels in instructed, with_choices=labels in offered)
        for labels in dict.fromkeys(instructed + offered)
    )
    marked = [
        replace(
            part,
            shares_instruction=any(part.label in labels for labels in instructed),
            shares_choices=any(part.label in labels for labels in offered),
        )
        for part in parts
    ]
    return marked, tuple(shared)


@lru_cache(maxsize=2048)
def _has_gaps(question: Question) -> bool:
    if "gap" in question.let.functions or not question.let.names.parts:
        return any(part.id and not part.ask for part in question.parts)
    asks = [question.ask, *(part.ask for part in question.parts if part.ask)]
    reached = question.let.reached(tag for ask in asks for tag in ask.expressions)
    return any(strings_given_to("gap", expression.tree) for expression in reached)


def _gaps(question: Question, parts: Sequence[Part], scope: Scope) -> list[Part]:
    """The parts whose blank this variant shows. It is a fault if a part has neither that nor an `ask`."""
    shown = []

    def note(tag: Expression, value: Value) -> None:
        shown.append(value.svg if isinstance(value, Figure) else spelling.plain(value))

    for ask in filter(None, [question.ask, *(recipe.ask for recipe in question.parts)]):
        ask.render(scope, note)
    wording, gaps = _unspaced("".join(shown)), []
    for recipe, part in zip(question.parts, parts, strict=True):
        spellings = blank(part.label), spelling.text_latex(blank(part.label))
        if any(_unspaced(each) in wording for each in spellings):
            gaps.append(part)
        elif not recipe.ask:
            cause = f"The part `{part.id}` has no `ask`, and its gap is not in this variant's wording."
            raise QuizgenError(
                cause, "Show the gap in every branch, or give the part an `ask`.", recipe.place
            )
    return gaps


def _unspaced(text: str) -> str:
    """A figure sets the spaces of its labels in its own way."""
    return "".join(text.split())


def _alike(gaps: Sequence[Part], feature: Callable[[Part], Hashable]) -> list[tuple[str, ...]]:
    """The labels of each group of two or more gaps that have the feature in common."""
    groups: dict[Hashable, list[str]] = {}
    for part in gaps:
        groups.setdefault(feature(part), []).append(part.label)
    return [tuple(labels) for common, labels in groups.items() if common and len(labels) > 1]


def _shared(
    labels: tuple[str, ...], parts: Sequence[Part], *, with_instruction: bool, with_choices: bool
) -> Shared:
    first = next(part for part in parts if part.label == labels[0])
    named = ", ".join(f"({label})" for label in labels)
    lead = words.FOR_EACH_GAP() if len(labels) == len(parts) else words.FOR_THESE_GAPS(labels=named)
    sentence = merged([lead, " ", *first.instruction_shown]) if with_instruction else (lead,)
    return Shared(sentence, first.choices if with_choices else ())
