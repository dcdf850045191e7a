"""YAML as a tree that keeps positions, and every scalar as it was typed."""

import re
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, Literal

import yaml

from quizgen.core.errors import Fault, Faults, LimitError, Place, QuizgenError, excerpt
from quizgen.core.limits import YAML_CHARACTERS, YAML_DEPTH, YAML_NODES
from quizgen.core.source import Source
from quizgen.library.yaml_mends import LOADER, mend_at

NodeKind = Literal["scalar", "list", "mapping"]

_MOST_MENDS = 50
_CHARACTERS_READ_AGAIN = 500_000  # each mend has the whole file read again
FOLD = "Put `>-` after the key, and the value on the next line, indented."
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# In double quotes YAML reads these as control characters and odd spaces: "\frac", "\times", "\neq", "\Pr".
_SWALLOWED = re.compile(
    r"""(?<!\\) (?:\\\\)*  # a backslash that is not itself escaped
    (\\ (?: [0abtvfreNLP_]
          | n (?: eq?|u|eg|ot|otin|i|mid|abla|[lg]eq?|less|gtr|exists|[ew]arrow|ewline|onumber|otag|sim) \b
        ) [A-Za-z]*)  # any other n starts a new line, as the author meant""",
    re.VERBOSE,
)
_ODD_SPACE = r"^ *+(-|(- )?\w++:)\u00a0"  # after a dash or a key
_PASTED = (
    ("^ *\u00a0", "This line is indented with a no-break space.", "Indent with spaces."),
    ("^```", "This line is a Markdown fence, which is not YAML.", "Remove the fences around the card."),
    (_ODD_SPACE, "This line has a no-break space where YAML needs a space.", "Type it again."),
)


@dataclass
class Node:
    """A flow list or mapping has its own source as `source.text`, since an expression may be written so."""

    kind: NodeKind
    source: Source
    children: list["Node"] = field(default_factory=list)  # a mapping's keys and values alternate
    flow: bool = False
    comment: str = ""  # what follows a plain scalar after ` #`
    comment_stands_apart: bool = False  # by two spaces or more, as in `title: Odds  # week 2`
    broken: bool = False  # already reported
    depth: int = 0

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    @property
    def is_empty(self) -> bool:
        return self.kind == "scalar" and not self.source.text.strip()


def read_yaml(text: str, file: str, faults: Faults) -> Node:
    """The file's one document. Faults that leave the rest readable go to `faults`; others are raised."""
    if odd := _UNPRINTABLE.search(text):
        place = Place(file, text.count("\n", 0, odd.start()) + 1)
        raise QuizgenError(f"The file holds the control character U+{ord(odd[0]):04X}.", "Remove it.", place)
    # YAML would count Unicode's line separators as line ends, and no editor does.
    documents = _documents(re.sub("[\u2028\u2029]", " ", text).split("\n"), file, faults)
    if len(documents) > 1:
        place_of_second = documents[1].source.place
        raise QuizgenError("The file holds a second document.", "Give each its own file.", place_of_second)
    if not documents:
        raise QuizgenError("The file is empty.", "Fill it in, or remove it.", Place(file, 1))
    return documents[0]


def _documents(lines: list[str], file: str, faults: Faults) -> list[Node]:
    """The documents. A value that is not YAML is reported and then mended, to find the faults after it."""
    places = [Place(file, number) for number in range(1, len(lines) + 1)]
    tries_left = min(_MOST_MENDS, _CHARACTERS_READ_AGAIN // sum(len(line) + 1 for line in lines))
    mended: list[Fault] = []
    while True:
        builder = _Builder(lines, places)
        try:
            # Events, not libyaml's own composer: that one recurses in C and crashes on deep nesting.
            for event in yaml.parse(builder.text, Loader=LOADER):
                builder.take(event)
        except yaml.MarkedYAMLError as error:
            certain = _pasted_sign(lines, places) or _misread(error, lines, places)
            suspects = [mark.line for mark in (error.problem_mark, _start_of(error)) if mark]
            mend = None if certain else mend_at(lines, [*suspects, *builder.open_flow_lines])
            if mend is None:
                raise QuizgenError.of(
                    [*mended, *(certain or _unexplained(error, lines, places)).faults]
                ) from None
        else:
            faults.found += [*mended, *builder.faults.found]
            return [node for node in builder.stack[0].children if not node.is_empty]
        mended.append(Fault(mend.cause, mend.advice, places[mend.start]))
        if mend.is_unclosed or (tries_left := tries_left - 1) <= 0:
            raise QuizgenError.of(mended)
        old = places[mend.start : mend.end]
        lines = [*lines[: mend.start], *mend.lines, *lines[mend.end :]]
        places[mend.start : mend.end] = [
            old[min(max(at - 1, 0), len(old) - 1)] for at in range(len(mend.lines))
        ]


class _Builder:
    """Makes nodes from events. `places` has each line's place in the file, since a mend may add lines."""

    def __init__(self, lines: list[str], places: list[Place]) -> None:
        self.lines, self.text, self.faults = lines, "\n".join(lines), Faults()
        self._places = [*places, places[-1], places[-1]]  # YAML ends the last line itself
        self.stack = [Node("list", Source(""))]
        self._starts: list[tuple[Any, int, int]] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._nodes = self._characters = self._key_line = 0
        self._offsets = [0, *accumulate(len(line) + 1 for line in self.lines)]  # where each line starts

    @property
    def open_flow_lines(self) -> list[int]:
        """The lines, from 0, on which the brackets that are still open began."""
        return [start.start_mark.line for start, _, _ in self._starts if start.flow_style]

    def take(self, event: Any) -> None:
        place = self._places[event.start_mark.line]
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, len(event.value), place)
            self._finish(self._scalar(event, place), event, 1, len(event.value))
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event, place)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self.stack) > YAML_DEPTH:
                raise _too_deep(place)
            self._starts.append((event, self._nodes, self._characters))
            self._count(1, 0, place)
            kind: NodeKind = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
            self.stack.append(Node(kind, Source("", place), flow=bool(event.flow_style)))
        elif isinstance(event, yaml.CollectionEndEvent):
            node, (start, nodes, characters) = self.stack.pop(), self._starts.pop()
            node.depth = 1 + max((child.depth for child in node.children), default=0)
            if node.depth > YAML_DEPTH:  # by way of aliases
                raise _too_deep(place)
            if node.flow:
                raw = re.sub(r"^&\S+\s+", "", self._between(start.start_mark, event.end_mark))
                node.source = replace(node.source, text=raw, raw=raw)
                if not self.stack[-1].flow:  # an inner one is counted with the text around it
                    self._count(0, len(raw), place)
            self._finish(node, start, self._nodes - nodes, self._characters - characters)

    def _between(self, start: Any, end: Any) -> str:
        return self.text[self._offsets[start.line] + start.column : self._offsets[end.line] + end.column]

    def _scalar(self, event: Any, place: Place) -> Node:
        raw = self._between(event.start_mark, event.end_mark)
        if event.style in ("|", ">") and "\n" in raw:
            place, raw = self._places[event.start_mark.line + 1], raw.partition("\n")[2]
        node = Node("scalar", Source(event.value, place, raw, quoted=event.style in ("'", '"')))
        if not event.style:
            after = self._offsets[event.end_mark.line] + event.end_mark.column
            comment = re.compile(r"[ \t]+(#.*)").match(self.text, after)
            node.comment = comment[1] if comment else self._wrapped_comment(after)
            node.comment_stands_apart = bool(comment and re.match(r"( {2}|\t)\s*# ", comment[0]))
        elif event.style == '"' and ((found := _SWALLOWED.search(raw)) or _UNPRINTABLE.search(event.value)):
            lost = found[1] if found else "an escape"
            cause = f"In double quotes, YAML turns the start of `{lost}` into a control character."
            self.faults.add(cause, f"Use single quotes. Or: {FOLD}", node.source.place_of(lost))
            node.broken = True
        return node

    def _wrapped_comment(self, after: int) -> str:
        """The next line if it is like `#3 is fake` and indented as if the text went on, or else empty."""
        wrapped = re.compile(r" *\n( +)(#[^\s#].*)").match(self.text, after)
        keys = self.stack[-1].children if self.stack[-1].kind == "mapping" else []
        if not (wrapped and len(keys) % 2):
            return ""
        line = self.lines[self._key_line]
        return wrapped[2] if len(wrapped[1]) > len(line) - len(line.lstrip(" -")) else ""

    def _finish(self, node: Node, event: Any, nodes: int, characters: int) -> None:
        if event.tag:
            self.faults.add(f"YAML reads `{excerpt(event.tag, 30)}` as a tag.", FOLD, node.source.place)
            node.broken = True
        if event.anchor:
            self._anchors[event.anchor] = node, nodes, characters
        if len(self.stack[-1].children) % 2 == 0:
            self._key_line = event.start_mark.line
        self.stack[-1].children.append(node)

    def _alias(self, event: Any, place: Place) -> None:
        if event.anchor not in self._anchors:
            problem = f"it reads `*{event.anchor}` as an alias, and no anchor has that name"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        node, nodes, characters = self._anchors[event.anchor]
        self._count(nodes, characters, place)
        self.stack[-1].children.append(node)

    def _count(self, nodes: int, characters: int, place: Place) -> None:
        self._nodes += nodes
        self._characters += characters
        if self._nodes > YAML_NODES or self._characters > YAML_CHARACTERS:
            limit = f"{YAML_NODES:,} values or {YAML_CHARACTERS:,} characters"
            cause = f"With its aliases expanded, the YAML passes the limit of {limit}."
            raise LimitError(cause, "Split it.", place)


def _pasted_sign(lines: list[str], places: list[Place]) -> QuizgenError | None:
    """The error for a hard-to-see character or fence pasted from a web page or a chat, if there is one."""
    text = "\n".join(lines)
    for pattern, cause, mend in _PASTED:
        if found := re.search(pattern, text, re.MULTILINE):
            return QuizgenError(cause, mend, places[text.count("\n", 0, found.start())])
    return None


def _too_deep(place: Place) -> LimitError:
    return LimitError(f"The YAML is nested past the limit of {YAML_DEPTH} levels.", "Flatten it.", place)


def _start_of(error: yaml.MarkedYAMLError) -> Any:
    """The mark of the bracket, quote or key in which the error lies, or else of the error itself."""
    began_earlier = error.context_mark and re.search("flow|quoted|simple key", error.context or "")
    return (error.context_mark if began_earlier else error.problem_mark) or error.context_mark


def _line_of(mark: Any, lines: list[str]) -> int:
    return min(mark.line if mark else 0, len(lines) - 1)


def _misread(error: yaml.MarkedYAMLError, lines: list[str], places: list[Place]) -> QuizgenError | None:
    """The error for nesting that is too deep, or for a line that is not indented with spaces."""
    number = _line_of(_start_of(error), lines)
    if "nesting depth" in (error.problem or ""):  # libyaml looks ahead, and may meet its own limit first
        return _too_deep(places[number])
    for suspect in (number, _line_of(error.problem_mark, lines)):
        if indent := re.match(r"[ -]*([\t\u00a0])", lines[suspect]):
            name = "a tab" if indent[1] == "\t" else "a no-break space"
            return QuizgenError(f"This line is indented with {name}.", "Indent with spaces.", places[suspect])
    return None


def _unexplained(error: yaml.MarkedYAMLError, lines: list[str], places: list[Place]) -> QuizgenError:
    problem, number = error.problem or error.context or "it is malformed", _line_of(_start_of(error), lines)
    mend = f"Line it up with the keys or dashes beside it. If it is part of the value above: {FOLD}"
    if "alias" in problem:
        mend = f"Check the anchor's name. If this is text: {FOLD}"
    elif re.search("flow|quoted", error.context or ""):
        mend = f"Check that its brackets and quotes pair up. If they do: {FOLD}"
    elif re.match(r"[ -]*\w+:[^\s:]", lines[number]):
        mend = "Put a space after the key's colon."
    cause = f"The YAML does not parse at `{excerpt(lines[number], 60)}`: {problem}."
    return QuizgenError(cause, mend, places[number])
