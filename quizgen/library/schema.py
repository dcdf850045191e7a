"""Shapes that a YAML tree must have. One definition both reads a file and gives its JSON Schema.

Reading reports every fault and carries on: a value that is wrong comes back as None.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from quizgen.core.errors import Faults, Place, QuizgenError, excerpt, suggest
from quizgen.core.limits import spend
from quizgen.core.source import Source
from quizgen.core.values import simplest
from quizgen.library.yaml_tree import FOLD, Node

JsonSchema = dict[str, Any]
SCALAR = ["string", "number", "boolean"]
_DECIMAL_OR_FRACTION = re.compile(r"[0-9]{0,9}\.?[0-9]{1,9}|[0-9]{1,9}/[1-9][0-9]{0,8}")  # 2, 0.5 or 1/3


class Shape(ABC):
    def read(self, node: Node, key: str, faults: Faults) -> Any:
        if not node.broken:
            with faults.gather(node.source.place):
                spend(30)
                return self._read(node, key, faults)
        return None

    @abstractmethod
    def _read(self, node: Node, key: str, faults: Faults) -> Any: ...

    @abstractmethod
    def json_schema(self) -> JsonSchema: ...


def scalar_text(node: Node, key: str, mend: str = "") -> str:
    """The node's one value. `mend` says what the key takes, if that is not free text."""
    if node.kind != "scalar":
        raise QuizgenError(f"`{key}` takes one value, but YAML reads this as a {node.kind}.", mend or FOLD)
    if node.is_empty:
        raise QuizgenError(f"`{key}` is empty.", mend or "Give it a value.")
    return node.source.text.strip()


def _cannot_be(key: str, text: str, mend: str) -> QuizgenError:
    return QuizgenError(f"`{key}` cannot be `{excerpt(text)}`.", mend)


class Text(Shape):
    """Words, as a Source."""

    def _read(self, node: Node, key: str, faults: Faults) -> Source:
        if node.comment:
            cause = f"YAML takes `{excerpt(node.comment, 30)}` for a comment, and cuts the text short."
            raise QuizgenError(cause, f"{FOLD} A real comment needs a line of its own.")
        scalar_text(node, key)
        return node.source

    def json_schema(self) -> JsonSchema:
        return {"type": SCALAR}


class TextOrNothing(Text):
    """Words, as a Source. Here an empty value means something, and is not as if the key were absent."""

    def _read(self, node: Node, key: str, faults: Faults) -> Source:
        return node.source if node.is_empty else super()._read(node, key, faults)

    def json_schema(self) -> JsonSchema:
        return {"type": [*SCALAR, "null"]}


class Line(Text):
    """Words on one line, as a string."""

    def _read(self, node: Node, key: str, faults: Faults) -> Any:
        uncommented = replace(node, comment="") if node.comment_stands_apart else node
        return " ".join(super()._read(uncommented, key, faults).text.split())


@dataclass(frozen=True)
class Word(Shape):
    """A string that matches a pattern."""

    pattern: str
    wanted: str

    def _read(self, node: Node, key: str, faults: Faults) -> str:
        text = scalar_text(node, key, f"Use {self.wanted}.")
        if not re.fullmatch(self.pattern, text):
            raise QuizgenError(f"`{excerpt(text)}` cannot be used for `{key}`.", f"Use {self.wanted}.")
        return text

    def json_schema(self) -> JsonSchema:
        return {"type": SCALAR, "pattern": f"^(?:{self.pattern})$"}


@dataclass(frozen=True)
class Keyword(Shape):
    words: Collection[str]

    def _read(self, node: Node, key: str, faults: Faults) -> str:
        text = scalar_text(node, key, f"Give one of {', '.join(self.words)}.")
        if text.lower() not in self.words:
            mend = suggest(text, self.words, "") + f" It takes {', '.join(self.words)}."
            raise _cannot_be(key, text, mend.strip())
        return text.lower()

    def json_schema(self) -> JsonSchema:
        return {"enum": list(self.words)}


class Flag(Shape):
    def _read(self, node: Node, key: str, faults: Faults) -> bool:
        return Keyword(("true", "false", "yes", "no"))._read(node, key, faults) in ("true", "yes")

    def json_schema(self) -> JsonSchema:
        return {"type": "boolean"}


@dataclass(frozen=True)
class Whole(Shape):
    low: int
    high: int

    def _read(self, node: Node, key: str, faults: Faults) -> int:
        mend = f"Use a whole number from {self.low} to {self.high:,}."
        text = scalar_text(node, key, mend)
        if not re.fullmatch(r"[0-9]{1,18}", text) or not self.low <= int(text) <= self.high:
            raise _cannot_be(key, text, mend)
        return int(text)

    def json_schema(self) -> JsonSchema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class Positive(Shape):
    """An exact number above 0: `2`, `0.5` or `1/3`."""

    def _read(self, node: Node, key: str, faults: Faults) -> int | Fraction:
        mend = "Use a number above 0, such as 2 or 0.5."
        text = scalar_text(node, key, mend)
        if not _DECIMAL_OR_FRACTION.fullmatch(text) or Fraction(text) == 0:
            raise _cannot_be(key, text, mend)
        return simplest(Fraction(text))

    def json_schema(self) -> JsonSchema:
        return {"type": ["number", "string"]}


class Share(Shape):
    """An exact number from 0 to 1: `0.5`, `1/2` or `50%`."""

    def _read(self, node: Node, key: str, faults: Faults) -> Fraction:
        mend = "Use a share from 0 to 1, such as 0.5 or 1/3."
        text = scalar_text(node, key, mend)
        number, whole = text.removesuffix("%").rstrip(), 100 if text.endswith("%") else 1
        if not _DECIMAL_OR_FRACTION.fullmatch(number) or Fraction(number) > whole:
            raise _cannot_be(key, text, mend)
        return Fraction(number) / whole

    def json_schema(self) -> JsonSchema:
        return {"type": ["number", "string"], "minimum": 0, "maximum": 1}


@dataclass(frozen=True)
class ListOf(Shape):
    """With `or_one`, a single value counts as a list of one, and `a, b` as a list of two."""

    item: Shape
    or_one: bool = False

    def _read(self, node: Node, key: str, faults: Faults) -> list[Any]:
        children = node.children
        if node.kind == "scalar" and self.or_one:
            words = node.source.text.split(",") if isinstance(self.item, Word | Keyword) else None
            children = [Node("scalar", node.source.piece(word)) for word in words] if words else [node]
        elif node.kind != "list":
            raise QuizgenError(f"`{key}` takes a list.", "Begin each item on a new line with `- `.")
        return [item for child in children if (item := self.item.read(child, key, faults)) is not None]

    def json_schema(self) -> JsonSchema:
        listed = {"type": "array", "items": self.item.json_schema()}
        return {"anyOf": [listed, {"type": SCALAR}]} if self.or_one else listed


def _pairs(node: Node, key: str, faults: Faults) -> dict[str, tuple[Node, Node]]:
    """A mapping's pairs by key, with those of `<<: *anchor` merged in."""
    if node.kind != "mapping":
        mend = "Write `key: value`, with a space after the colon."
        raise QuizgenError(f"`{key}` takes keys with values.", mend)
    pairs: dict[str, tuple[Node, Node]] = {}
    inherited: dict[str, tuple[Node, Node]] = {}
    for name, value in node.pairs:
        text, place = name.source.text, name.source.place
        if text.startswith("\u00a0"):
            faults.add("This line is indented with a no-break space.", "Indent with spaces.", place)
        elif text == "<<":
            for merged in value.children[::-1] if value.kind == "list" else [value]:
                inherited |= _pairs(merged, "<<", faults)
        elif node.flow and _is_cut_at_comma(value):
            mend = "Put each key on its own line."
            raise QuizgenError("Inside `{…}`, YAML cuts a value at its first comma.", mend)
        elif text in pairs:
            earlier = pairs[text][0].source.place
            faults.add(f"The key `{text}` is repeated (first at {earlier}).", "Remove one.", place)
        else:
            pairs[text] = name, value
    return inherited | pairs


def _is_cut_at_comma(value: Node) -> bool:
    """As in `{answer: max(a, b)}`, where YAML ends the value after `max(a`."""
    text = value.source.text
    return value.kind == "scalar" and not value.source.quoted and text.count("(") > text.count(")")


@dataclass(frozen=True)
class MapOf(Shape):
    """Any keys, as Sources."""

    value: Shape

    def _read(self, node: Node, key: str, faults: Faults) -> dict[Source, Any]:
        pairs = _pairs(node, key, faults)
        return {name.source: self.value.read(value, text, faults) for text, (name, value) in pairs.items()}

    def json_schema(self) -> JsonSchema:
        return {"type": "object", "additionalProperties": self.value.json_schema()}


@dataclass(frozen=True)
class Field:
    shape: Shape
    about: str
    required: bool = False

    def json_schema(self) -> JsonSchema:
        return {"description": self.about, **self.shape.json_schema()}


class Fields(dict[str, Any]):
    """A record's values. `nodes` holds every key that was given, also where its value was wrong."""

    def __init__(self, source: Source) -> None:
        super().__init__()
        self.place = source.place
        self.nodes: dict[str, Node] = {}

    def place_of(self, key: str) -> Place | None:
        return self.nodes[key].source.place if key in self.nodes else self.place


def _is_taken_for_comment(known: Field, value: Node) -> bool:
    """As in `solution: #3 is fake`, which YAML reads as empty."""
    return isinstance(known.shape, Text) and re.match(r"#\d", value.comment) is not None


def _counts_when_empty(known: Field, value: Node) -> bool:
    return known.required or isinstance(known.shape, TextOrNothing) or _is_taken_for_comment(known, value)


class Record(Shape):
    def __init__(self, noun: str, /, **fields: Field) -> None:
        self.noun, self.fields = noun, fields

    def _read(self, node: Node, key: str, faults: Faults) -> Fields:
        record = Fields(node.source)
        for text, (name, value) in _pairs(node, key, faults).items():
            known = self.fields.get(text)
            if known is None:
                spend(2_000)
                mend = suggest(text, self.fields, f"Its keys are {', '.join(self.fields)}.")
                cause = f"The {self.noun} has an unknown key `{excerpt(text, 40)}`."
                faults.add(cause, mend, name.source.place)
            elif not value.is_empty or value.broken or _counts_when_empty(known, value):
                record.nodes[text] = value
                if (read := known.shape.read(value, text, faults)) is not None:
                    record[text] = read
        for text, known in self.fields.items():
            if known.required and text not in record.nodes:
                faults.add(f"The {self.noun} has no `{text}`.", f"Add `{text}:`. {known.about}", record.place)
        return record

    def json_schema(self) -> JsonSchema:
        return {
            "type": "object",
            "properties": {key: known.json_schema() for key, known in self.fields.items()},
            "required": [key for key, known in self.fields.items() if known.required],
            "additionalProperties": False,
        }
