"""A text of a card: compiled once, rendered for each variant."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING

from quizgen.core.errors import Fault, Faults, LimitError, QuizgenError, faults_at
from quizgen.core.limits import LONG_WORD_CHARACTERS, TEXT_CHARACTERS, TEXT_VALUES, spend, within_budget
from quizgen.core.nodes import Code, CodeBlock, Document, Image, walk
from quizgen.core.source import Source
from quizgen.core.values import Value
from quizgen.language.evaluate import Expression
from quizgen.language.scope import Definitions, Local, Names, Scope
from quizgen.language.sizes import weighed, weight
from quizgen.language.spelling import fill_latex
from quizgen.text.maths.typst import to_typst
from quizgen.text.templating import markdown, slips
from quizgen.text.templating.direction import has_right_to_left
from quizgen.text.templating.dollars import FIRST_VALUE, STAND_IN, VALUE, Formula, TextError
from quizgen.text.templating.environments import as_typeset
from quizgen.text.templating.filling import Filler
from quizgen.text.templating.markdown import ReadImage
from quizgen.text.templating.numbering import with_lists
from quizgen.text.templating.showing import with_files
from quizgen.text.templating.tags import LOOP_NAMES, Tag, read_tags
from quizgen.wording.language import customs

if TYPE_CHECKING:
    import jinja2

# What Jinja sees of each tag. It runs the blocks, and never meets the author's words or expressions.
_JINJA = {
    "text": "{{ text(#) }}",
    "value": "{{ value(#, local) }}",
    "if": "{% if value_of(#, local) %}",
    "elif": "{% elif value_of(#, local) %}",
    "for": "{% for local in turns(#, local) %}",
}
_LONG_WORD = re.compile("[!-\u1fff]{25,}")  # as in templates/print/page.typ
_SIGN = re.compile(r"[^\w .,]|_")
_MOST_SKELETONS = 500


def no_images(path: str, *, is_chosen: bool = False) -> Image:
    raise QuizgenError(f"The image `{path}` cannot be used here.", "Images belong in a card's text.")


def _too_long() -> LimitError:
    return LimitError(f"The text passes the limit of {TEXT_CHARACTERS:,} characters.", "Show less.")


def _check_long_words(document: Document) -> None:
    texts = (node.text if isinstance(node, Code | CodeBlock) else node for node in walk(document))
    words = (word for text in texts if isinstance(text, str) for word in _LONG_WORD.findall(text))
    if sum(map(len, words)) > LONG_WORD_CHARACTERS:
        cause = f"The text passes the limit of {LONG_WORD_CHARACTERS:,} characters in very long words."
        raise LimitError(cause, "Break them with spaces, or show less.")


def _reading_steps(text: str) -> int:
    """What parsing the text costs. Markdown passes quickly over words, and is slow at signs."""
    return 500 + 2 * len(text) + 100 * len(_SIGN.findall(text))


class Template:
    """Markdown with maths, values and blocks. Making one checks all of these."""

    def __init__(self, source: Source, names: Names, read_image: ReadImage = no_images) -> None:
        self.source = source
        self._read_image = read_image
        faults = Faults()
        with faults.gather(source.place):
            if STAND_IN.search(source.text):
                raise markdown.private_use()
            if len(source.text) > TEXT_CHARACTERS:
                raise _too_long()
            self._tags = read_tags(source, names, faults)
            for text in dict.fromkeys(_branches(self._tags)):
                spend(_reading_steps(text))
                self._check(text, faults)
        faults.raise_any()
        self._has_blocks = any(tag.word not in ("text", "value") for tag in self._tags)
        self._skeletons: dict[str, tuple[markdown.Skeleton, dict[str, Image]]] = {}

    @property
    def expressions(self) -> list[Expression]:
        return [tag.expression for tag in self._tags if tag.expression]

    @cached_property
    def expressions_in_code(self) -> set[Expression]:
        """Those whose values are shown in a code span or a fence."""
        return {each for at in slips.values_in_code(self._tags) if (each := self._tags[at].expression)}

    def shifts(self) -> list[Fault]:
        """A warning for each value that looks like two shift operators."""
        return list(slips.shifts_read_as_values(self._tags))

    def stray_latex(self) -> list[Fault]:
        """A warning for each piece of LaTeX that is not typeset."""
        found: list[Fault] = []
        for text in dict.fromkeys(_branches(self._tags)):
            found += slips.latex_in_prose(text, self.source)
            found += self._unset_environments(markdown.parse(text).formulas)
        return list(dict.fromkeys(found))

    def _unset_environments(self, formulas: Sequence[Formula]) -> Iterator[Fault]:
        for formula in formulas:
            if formula.is_bare:
                faults, begin = Faults(), formula.latex[: formula.latex.index("}") + 1]
                self._check_formula(formula._replace(latex=as_typeset(formula.latex)), faults)
                for fault in faults.found:
                    cause = f"`{begin}` is printed as it stands. {fault.cause}"
                    yield Fault(cause, fault.mend, self.source.place_of(begin))

    def render(self, scope: Scope, shown: Callable[[Expression, Value], None] | None = None) -> Document:
        """The finished text. `shown` is told of each value that goes in."""
        run = _Run(self._tags, scope, shown)
        with faults_at(self.source.place):
            text = with_lists(self._expand(run), run.values)
            if text not in self._skeletons:
                if len(self._skeletons) > _MOST_SKELETONS:
                    self._skeletons.clear()
                self._skeletons[text] = self._parse(text)
            skeleton, images = self._skeletons[text]
            values = [with_files(value, self._read_image) for value in run.values]
            is_right_to_left = customs().is_right_to_left or has_right_to_left(text)
            document = Filler(skeleton.formulas, values, images, is_right_to_left).blocks(skeleton.blocks)
            if len(text) + run.size > LONG_WORD_CHARACTERS:
                _check_long_words(document)
            return document

    def _parse(self, text: str) -> tuple[markdown.Skeleton, dict[str, Image]]:
        """The text, checked and parsed, and its images by path."""
        faults = Faults()
        self._check(text, faults)
        faults.raise_any()
        skeleton = markdown.parse(text)
        return skeleton, {path: self._read_image(path) for path in skeleton.image_paths}

    def _expand(self, run: "_Run") -> str:
        """The text with its blocks run, and a stand-in character for each value."""
        if self._has_blocks:
            text = self._blocks.render(
                text=run.text, value=run.value, value_of=run.value_of, turns=run.turns, local={}
            )
            spend(_reading_steps(text))  # also if it is known already, so that a limit never depends on order
            return text
        return "".join(
            [tag.text if tag.word == "text" else run.value(at, {}) for at, tag in enumerate(self._tags)]
        )

    @cached_property
    def _blocks(self) -> "jinja2.Template":
        import jinja2

        code = (
            _JINJA.get(tag.word, f"{{% {tag.word} %}}").replace("#", str(at))
            for at, tag in enumerate(self._tags)
        )
        return jinja2.Environment(optimized=False).from_string("".join(code))

    def _check(self, text: str, faults: Faults) -> None:
        try:
            skeleton = markdown.parse(text)
        except TextError as error:
            error.locate(self.source.place_of(error.snippet))
            faults.found += error.faults
            return
        for formula in skeleton.formulas:
            if not formula.is_bare:
                self._check_formula(formula, faults)
        for path in skeleton.image_paths:
            with faults.gather(self.source.place_of(path)):
                self._read_image(path)

    def _check_formula(self, formula: Formula, faults: Faults) -> None:
        """Typeset the formula with a plain number for every value, and with an awkward one."""
        chunks = re.split(VALUE, formula.latex)
        try:
            for number in (1, Fraction(-1, 2)):
                filled = fill_latex(chunks, [number] * (len(chunks) - 1), is_trial=True)
                to_typst(filled, display=formula.display)
        except QuizgenError as error:
            error.locate(self.source.place_of(chunks[0]))
            faults.found += error.faults


def fixed_text(source: Source, read_image: ReadImage = no_images) -> Document:
    """A text that draws nothing, such as a fact or an exam's instructions."""
    with within_budget():
        return Template(source, Names(), read_image).render(Scope(Definitions()))


class _Run:
    """One rendering: the values so far, and the functions that Jinja calls."""

    def __init__(
        self, tags: list[Tag], scope: Scope, shown: Callable[[Expression, Value], None] | None
    ) -> None:
        self._tags, self._scope, self._shown = tags, scope, shown
        self.size = 0
        self.values: list[Value] = []

    def _grow(self, characters: int) -> None:
        self.size += characters
        if self.size > TEXT_CHARACTERS:
            raise _too_long()

    def text(self, at: int) -> str:
        self._grow(len(self._tags[at].text))
        return self._tags[at].text

    def value_of(self, at: int, local: Local) -> Value:
        expression = self._tags[at].expression
        assert expression
        spend(20)
        return expression.evaluate(self._scope, local)

    def value(self, at: int, local: Local) -> str:
        value = self.value_of(at, local)
        size = 1 + weight(value)
        self._grow(size)
        if len(self.values) == TEXT_VALUES:
            raise LimitError(f"The text passes the limit of {TEXT_VALUES:,} values.", "Show less.")
        spend(10 * size)
        if self._shown and (expression := self._tags[at].expression):
            self._shown(expression, value)
        self.values.append(value)
        return chr(FIRST_VALUE + len(self.values) - 1)

    def turns(self, at: int, local: Local) -> Iterator[Local]:
        """The local names for each turn of the loop at this tag."""
        rows = weighed(self.value_of(at, local))
        assert isinstance(rows, list)  # the tag's expression is a comprehension of lists
        for index, row in enumerate(rows):
            assert isinstance(row, list)
            spend(50)
            loop = (index + 1, index, index == 0, index == len(rows) - 1, len(rows))
            yield local | dict(zip((*self._tags[at].targets, *LOOP_NAMES), (*row, *loop), strict=True))


def _branches(tags: list[Tag]) -> Iterator[str]:
    """Texts to check before any draw: with every `if`'s first branch, then its second, up to its last."""
    paths = _paths(tags)
    last = {block: branch for path in paths for block, branch in path}
    for wanted in range(min(max(last.values(), default=0), 8) + 1):
        pieces, stand_ins = [], count(FIRST_VALUE)
        for tag, path in zip(tags, paths, strict=True):
            if all(branch == min(wanted, last[block]) for block, branch in path):
                pieces.append(chr(next(stand_ins)) if tag.word == "value" else tag.text)
        yield "".join(pieces)


def _paths(tags: list[Tag]) -> list[list[tuple[int, int]]]:
    """For each tag, the blocks around it, each with the number of the branch that it is in."""
    path: list[tuple[int, int]] = []
    paths = []
    for at, tag in enumerate(tags):
        if tag.word in ("if", "for"):
            path = [*path, (at, 0)]
        elif tag.word in ("elif", "else"):
            block, branch = path[-1]
            path = [*path[:-1], (block, branch + 1)]
        elif tag.word.startswith("end"):
            path = path[:-1]
        paths.append(path)
    return paths
