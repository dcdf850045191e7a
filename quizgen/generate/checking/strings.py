"""Maths in a string. A string is text wherever it is shown, so its LaTeX is printed as it stands."""

import ast
import re
from collections.abc import Iterator

from quizgen.core import nodes
from quizgen.core.errors import Fault, Place
from quizgen.core.limits import Budget
from quizgen.core.values import Phrase, Tabulated, Value
from quizgen.generate.checking.keys import documents_of
from quizgen.generate.checking.report import Findings
from quizgen.generate.solving import with_answer
from quizgen.generate.variant import Variant
from quizgen.language.evaluate import Expression
from quizgen.language.scope import Scope
from quizgen.language.syntax import called_name
from quizgen.library.model import Question
from quizgen.text.templating.environments import BEGIN
from quizgen.text.templating.template import Template

_MATHS = re.compile(
    r"""
      \$\$? (?=[^\s$]) (?P<dollars>[^$]{1,200}) (?<=[^\s,-]) \$\$? (?![\d$])   # but not $5-$10
    | \\[(\[] (?P<brackets>.{1,200}?) \\[)\]]
    | ^(?![A-Za-z]:\\) (?P<bare> .{0,100}? \\[A-Za-z]{2,} .{0,100}) $          # but not a path on Windows
    """,
    re.VERBOSE,
)
_SIGNS = re.compile(r"[$\\&]")


class StringChecker:
    """Sees each variant of one question."""

    def __init__(self, question: Question, findings: Findings) -> None:
        self._question, self._findings = question, findings
        tags = [tag for text in question.texts for tag in text.expressions]
        keys = [each for part in question.parts for each in (part.answer, part.options)]
        defined = [*question.let.values.values(), *question.let.functions.values()]
        expressions = [each for each in (*tags, *keys, *defined) if isinstance(each, Expression)]
        # Wording a variant again takes time, so it is done only where a string could hold maths.
        self._may_hold_maths = any(_SIGNS.search(each.source.text) for each in expressions)
        texts = (text for text in question.texts if re.search(BEGIN, text.source.text))
        self._with_environments = [text for text in texts if not text.stray_latex()]

    def see(self, scope: Scope, variant: Variant) -> None:
        for fault in self._unset_environments(variant):
            self._findings.warning("latex", fault, scope)
        if self._may_hold_maths:
            with Budget():
                faults = [*self._in_keys(variant), *self._in_texts(scope, variant)]
            for fault in {fault.place: fault for fault in faults[::-1]}.values():
                self._findings.warning("braces", fault, scope)

    def _in_keys(self, variant: Variant) -> Iterator[Fault]:
        for recipe, part in zip(self._question.parts, variant.parts, strict=True):
            if recipe.options:
                yield from _maths_in(list(part.key.kind.options), recipe.options.source.place)
            elif isinstance(recipe.answer, Expression):
                yield from _maths_in(part.key.value, recipe.place)

    def _in_texts(self, scope: Scope, variant: Variant) -> Iterator[Fault]:
        for text, known in self._texts(scope, variant):
            shown: list[tuple[Expression, Value]] = []
            text.render(known, lambda tag, value: shown.append((tag, value)))  # noqa: B023
            for tag, value in shown:
                if tag not in text.expressions_in_code:
                    yield from _maths_in(value, tag.source.place)
                if r"\begin" in text.source.text and _is_row_of_strings(tag, value):
                    cause = f"`{tag}` joins strings into one text, so its `&` makes no columns."
                    mend = 'Make each item maths, as in `join([maths(x) for x in row], " & ")`.'
                    yield Fault(cause, mend, tag.source.place)

    def _texts(self, scope: Scope, variant: Variant) -> Iterator[tuple[Template, Scope]]:
        """Each text that the variant shows, with the values that it knows."""
        yield self._question.ask, scope
        for recipe, part in zip(self._question.parts, variant.parts, strict=True):
            yield from (
                (text, scope) for text in (recipe.ask, recipe.hint, recipe.answer) if type(text) is Template
            )
            whys: list[Template | None] = [
                recipe.mistakes[mistake.index].why for mistake in part.key.all_mistakes
            ]
            for statement in recipe.statements.shown(scope) if recipe.statements else ():
                whys += [statement.says, statement.why]
            yield from (
                (text, with_answer(scope, part.key.value)) for text in (recipe.solution, *whys) if text
            )

    def _unset_environments(self, variant: Variant) -> Iterator[Fault]:
        """The environments that only this variant's values keep from being typeset."""
        for text in self._with_environments:
            every_node = (node for document in documents_of(variant) for node in nodes.walk(document))
            words = " ".join(node for node in every_node if isinstance(node, str))
            for begin in sorted({*re.findall(BEGIN, words)} & {*re.findall(BEGIN, text.source.text)}):
                cause = f"`{begin}` cannot be typeset with these values, and is printed as it stands."
                mend = "Put `$$` before and after the environment, to be told why."
                yield Fault(cause, mend, text.source.place_of(begin))


def _maths_in(value: Value, place: Place | None) -> Iterator[Fault]:
    for string, is_label in _strings_in(value):
        if found := _MATHS.search(string):
            latex = found["dollars"] or found["brackets"] or found["bare"]
            prefix = "r" if "\\" in latex else ""
            mend = f'A string is plain text. For maths write `maths({prefix}"{latex}")`.'
            if is_label:
                mend = "Write a figure's labels in plain characters, as in x²."
            yield Fault(f"`{found[0]}` is printed as it stands.", mend, place)


def _is_row_of_strings(tag: Expression, value: Value) -> bool:
    if not (isinstance(value, str) and "&" in value and isinstance(tag.tree, ast.Call)):
        return False
    separators = (*tag.tree.args[1:], *(keyword.value for keyword in tag.tree.keywords))
    return called_name(tag.tree) == "join" and any("&" in ast.unparse(each) for each in separators)


def _strings_in(value: object) -> Iterator[tuple[str, bool]]:
    """Each string that the value prints, and whether it is a figure's label."""
    match value:
        case str():
            yield value, False
        case nodes.Figure():
            yield from ((label, True) for label in re.findall(">([^<]+)<", value.svg))
        case list() | tuple():
            for item in value:
                yield from _strings_in(item)
        case dict():
            yield from _strings_in(list(value.items()))
        case Phrase():
            yield from _strings_in(value.pieces)
        case Tabulated():
            yield from _strings_in([value.header, value.rows])
