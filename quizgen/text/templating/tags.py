"""Cutting a text at its `<<values>>` and `<% blocks %>`, and compiling the expressions in them."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from quizgen.core.errors import Faults, LimitError, QuizgenError, excerpt, faults_at
from quizgen.core.limits import BLOCK_DEPTH, BRANCHES, spend
from quizgen.core.source import Source
from quizgen.language.evaluate import Expression
from quizgen.language.scope import Names
from quizgen.language.syntax import free_names, outside_brackets, parse

LOOP_NAMES = tuple(f"loop.{name}" for name in ("index", "index0", "first", "last", "length"))
# `\<<` is escaped, but not `\\<<`, as after a matrix's row. In `x<<<n>>`, the first sign is "less than".
_OPENER = re.compile(r"\\<<?|\\.|<<(?![<%])|<%", re.DOTALL)
_BELONGS_TO = {"elif": ["if"], "else": ["if", "for"], "endif": ["if"], "endfor": ["for"]}
_BLOCKS = "Use `if`, `elif`, `else`, `endif`, `for` and `endfor`. Name values under `let`."
_CODE_LIKE = re.compile(r"^\s|[;\n]|<<|^[^(]*\)")  # what lies between two operators, as in `(1 << n) >> 1`
_FOR_THE_SIGNS = r" If `<<` is an operator here, write `\<<`."


@dataclass(frozen=True)
class Tag:
    """`word` is "text", "value" or a block's keyword. A `for` gives a row of values for its `targets`."""

    word: str
    text: str = ""
    expression: Expression | None = None
    targets: tuple[str, ...] = ()


@dataclass
class _OpenBlock:
    word: str
    names: Names  # those outside the block
    source: Source
    had_else: bool = False


@dataclass
class _TagReader:
    source: Source
    names: Names
    faults: Faults
    stack: list[_OpenBlock] = field(default_factory=list)

    def tag(self, kind: str, text: str) -> Tag:
        if kind == "text":
            return Tag("text", text)
        here = Source(text, self.source.place_of(text))
        if kind == "value":
            return Tag("value", expression=self._expression(here, may_be_signs=bool(_CODE_LIKE.search(text))))
        spend(2_000)  # for Jinja to compile it
        word, rest = re.findall(r"(?s)\s*(\w*)(.*)", text)[0]
        with faults_at(here.place):
            return self._block(word, Source(rest.strip(), here.place))

    def _expression(
        self, source: Source, tree: ast.expr | None = None, *, may_be_signs: bool = False
    ) -> Expression | None:
        try:
            return Expression(source, self.names, tree)
        except QuizgenError as error:
            more = _FOR_THE_SIGNS if may_be_signs else ""
            self.faults.found += [replace(fault, mend=fault.mend + more) for fault in error.faults]
        return None

    def _block(self, word: str, rest: Source) -> Tag:
        if word in ("if", "for"):
            self.stack.append(_OpenBlock(word, self.names, rest))
            if len(self.stack) > BLOCK_DEPTH:
                raise LimitError(f"Blocks are nested past the limit of {BLOCK_DEPTH}.", "Use `let` names.")
            return self._loop(rest) if word == "for" else Tag(word, expression=self._expression(rest))
        if word not in _BELONGS_TO or (word != "elif" and rest.text):
            mend = rf"{_BLOCKS} For the signs themselves, write `\<%`."
            raise QuizgenError(f"`<% {excerpt(f'{word} {rest.text}')} %>` is not a block.", mend)
        fits, innermost = _BELONGS_TO[word], self.stack[-1] if self.stack else None
        if not innermost or innermost.word not in fits or (innermost.had_else and word in ("elif", "else")):
            raise QuizgenError(f"This `<% {word} %>` belongs to no open `{fits[0]}`.", "Pair up the blocks.")
        self.names = innermost.names
        innermost.had_else = word == "else"
        if word.startswith("end"):
            self.stack.pop()
        return Tag(word, expression=self._expression(rest) if word == "elif" else None)

    def _loop(self, header: Source) -> Tag:
        """`for a, b in rows if a` runs as the comprehension `[[a, b] for a, b in rows if a]`."""
        try:
            tree = parse(f"[0 for {header.text}]", loop=True)
        except QuizgenError:
            tree = None
        if not isinstance(tree, ast.ListComp):
            cause = f"`for {excerpt(header.text)}` is not a loop."
            raise QuizgenError(cause, "Write `<% for x in items %>`.")
        targets = tuple(name for clause in tree.generators for name in free_names(clause.target))
        tree.elt = ast.List([ast.Name(name) for name in targets])
        expression = self._expression(header, tree)
        self.names = self.names.with_local(*targets, *LOOP_NAMES)
        return Tag("for", expression=expression, targets=targets)


def read_tags(source: Source, names: Names, faults: Faults) -> list[Tag]:
    """The text's tags. Faults in expressions go to `faults`; one in the blocks' structure is raised."""
    reader = _TagReader(source, names, faults)
    tags = [reader.tag(kind, text) for kind, text in _cut(source)]
    if sum(tag.word == "elif" for tag in tags) > BRANCHES:
        raise LimitError(f"The text passes the limit of {BRANCHES} `elif` blocks.", "Index a list instead.")
    if reader.stack:
        word, place = reader.stack[-1].word, reader.stack[-1].source.place
        raise QuizgenError(f"This `<% {word} %>` is never closed.", f"Add `<% end{word} %>`.", place)
    return tags


def _cut(source: Source) -> Iterator[tuple[str, str]]:
    """Each piece of the text, after its kind: "text", "value" or "block"."""
    text, done = source.text, 0
    while opener := next((each for each in _OPENER.finditer(text, done) if each[0][0] == "<"), None):
        spend(100 + len(source.raw or text) // 200)  # finding its line takes a search
        closer = ">>" if opener[0] == "<<" else "%>"
        rest = text[opener.end() :]
        balanced = next(outside_brackets(rest, closer), None)
        length = balanced.start() if balanced else rest.find(closer)
        if length < 0:
            mend = f"Close it with `{closer}`. For the signs write `\\{opener[0]}`, or `\\ll` in maths."
            snippet = text[opener.start() :]
            raise QuizgenError(f"`{excerpt(snippet, 40)}` is never closed.", mend, source.place_of(snippet))
        start, end, inside = opener.start(), opener.end() + length + 2, rest[:length]
        if closer == "%>":
            start, end = _with_space(text, start, end, inside)
            inside = inside.removeprefix("-").removesuffix("-")
        yield "text", text[done : max(start, done)]
        yield "value" if closer == ">>" else "block", inside
        done = end
    yield "text", text[done:]


def _with_space(text: str, start: int, end: int, inside: str) -> tuple[int, int]:
    """A block's start and end, widened to its line if it is alone there, and over spaces beside a `-`."""
    line_start = text.rfind("\n", 0, start) + 1
    line_end = re.compile(r"[ \t]*(\n|$)").match(text, end)
    if line_end and not text[line_start:start].strip():
        start, end = line_start, line_end.end()
    if inside.startswith("-"):
        start = len(text[:start].rstrip())
    if inside.endswith("-"):
        end = len(text) - len(text[end:].lstrip())
    return start, end
