"""The shapes of keys that hold expressions, which YAML would read in its own way."""

import re
from itertools import pairwise
from typing import Any

from quizgen.core.errors import Faults, QuizgenError, excerpt
from quizgen.core.limits import spend
from quizgen.core.source import Source
from quizgen.language.syntax import STRING, outside_brackets
from quizgen.library.schema import SCALAR, JsonSchema, Shape, scalar_text
from quizgen.library.yaml_tree import FOLD, Node


class OneExpression(Shape):
    """An expression, as a Source. YAML's lists and mappings stand for the language's own."""

    def _read(self, node: Node, key: str, faults: Faults) -> Source:
        if node.kind == "scalar":
            scalar_text(node, key)
            _check_comments(node.source)
        if node.kind == "scalar" or node.flow:
            return node.source
        if node.kind == "mapping":
            raise QuizgenError(f"`{key}` takes an expression, but YAML reads this as a mapping.", FOLD)
        members = (self._read(child, key, faults).text for child in node.children)
        return Source("[" + "\n, ".join(members) + "\n]", node.source.place)

    def json_schema(self) -> JsonSchema:
        return {"type": [*SCALAR, "array", "object"]}


def _check_comments(source: Source) -> None:
    """Once YAML has folded the lines into one, a comment would hide all the lines after it."""
    if "#" in source.text and "\n" in source.raw.strip():
        for found in re.finditer(rf"{STRING}|['\"].*|(#.*)", source.text):
            spend(len(source.raw) // 100)
            if found[1] and found[1].strip() not in source.raw:
                comment = excerpt(found[1], 40)
                cause = f"YAML joins these lines, so the comment `{comment}` hides what follows."
                raise QuizgenError(cause, "Put `|` after the key, which keeps the lines apart.")


class Expressions(OneExpression):
    """One expression or a list of them, as a list of Sources."""

    def _read(self, node: Node, key: str, faults: Faults) -> Any:
        return list_items(node, key, faults) if node.kind == "list" else [super()._read(node, key, faults)]


def list_items(node: Node, key: str, faults: Faults) -> list[Source]:
    """A list's expressions: `[max(a, b), c]` has two, where YAML sees three. Items lose YAML's quotes."""
    if not node.flow:
        return [item for child in node.children if (item := OneExpression().read(child, key, faults))]
    source = node.source
    marks = sum(source.text.count(mark) for mark in ",'\"")
    spend(len(source.text) * (1 + marks) // 100)
    inside = re.sub(rf"({STRING})|\s#.*", r"\1", source.text[1:-1])
    commas = [-1, *(comma.start() for comma in outside_brackets(inside, ",")), len(inside)]
    items = []
    for start, end in pairwise(commas):
        if text := inside[start + 1 : end].strip():
            quoted = re.fullmatch(r"\"[^\"]*\"|'[^']*'", text) is not None
            items.append(Source(text[1:-1] if quoted else text, source.place_of(text), quoted=quoted))
    return items


class Raw(OneExpression):
    """The node itself, for a key whose meaning depends on another."""

    def _read(self, node: Node, key: str, faults: Faults) -> Any:
        return node
