"""Values that are not YAML as they were typed: why not, and how to write them so that they are."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import yaml

from quizgen.language.syntax import outside_brackets

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_KEY = r"""(?:[\w-]++(?:\([^()\n]*+\))?|"[\w -]++"|'[\w -]++') *+:(?=\s|$)"""  # `ask:`, `f(x):` or `"ask":`
_ENTRY = re.compile(rf"(?P<lead> *+(?:- ++)*+)(?P<key>{_KEY})?\s*+(?P<value>.*)", re.DOTALL)
_BEGINS_ENTRY = re.compile(r" *(- +)?[a-z_]\w*(\([^()]*\))? *:(\s|$)")
_RECORD = re.compile(rf"(\[\s*)?\{{\s*{_KEY}")  # `{id: q, …}`, or a list of them
_HOLDS_AN_EXPRESSION = ("answer", "value")
_HOLDS_A_LIST = ("options", "require", "verify", "formula")  # each item is read by itself
_LONGEST_VALUE = 5_000  # characters
_DEEPEST_RECORD = 6
_SIGNS = {
    "*": "an alias",
    "&": "an anchor",
    "!": "a tag",
    "|": "the start of a block",
    ">": "the start of a block",
}


class Mend(NamedTuple):
    """`lines` take the place of the file's from `start` up to `end`, counted from 0."""

    start: int
    end: int
    cause: str
    lines: list[str]
    is_unclosed: bool  # the author may rather have left out a quote or bracket

    @property
    def advice(self) -> str:
        lead = "Close it. Or, if it is part of the text, write:" if self.is_unclosed else "Write it as:"
        return "\n".join([lead, *self.lines])


class _Entry(NamedTuple):
    """A key or a list's dash with its value, which may run over several lines."""

    start: int
    end: int
    lead: str  # the indentation and any dashes
    key: str  # with its colon; empty for a list's item
    value: str
    parent: str  # the key that it stands under


def mend_at(lines: list[str], suspects: list[int]) -> Mend | None:
    """The mend for the first value on one of these lines that YAML cannot read, if there is one."""
    for entry in _entries(lines):
        is_suspect = any(entry.start <= line < entry.end for line in suspects)
        if is_suspect and len(entry.value) <= _LONGEST_VALUE and not _is_yaml(entry.value):
            mended = _rewritten(entry.lead, entry.key, entry.value, entry.parent)
            return Mend(entry.start, entry.end, _cause(entry.value), mended, _is_unclosed(entry.value))
    return None


def _entries(lines: list[str]) -> Iterator[_Entry]:
    at, parents = 0, list[tuple[int, str]]()
    while at < len(lines):
        lead, key, value = _parts(lines[at])
        column, end = len(lead) if key else lead.rfind("-"), at + 1
        if key or "-" in lead:
            parents = [(depth, name) for depth, name in parents if depth < len(lead)]
            if (value and not value.startswith("#")) or _value_follows(lines, at, column):
                end = _end_of_value(lines, at, column)
                value = _parts("\n".join(lines[at:end]))[2]
                yield _Entry(at, end, lead, key, value.rstrip(), parents[-1][1] if parents else "")
            else:
                parents.append((len(lead), key.rstrip(" :")))
        at = end


def _parts(text: str) -> tuple[str, str, str]:
    found = _ENTRY.match(text)
    assert found  # every part is optional
    return found["lead"], found["key"] or "", found["value"]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _value_follows(lines: list[str], at: int, column: int) -> bool:
    """Whether the next line holds this key's value, and not keys or items of its own."""
    lead, key, value = _parts(lines[at + 1]) if at + 1 < len(lines) else ("", "", "")
    return len(lead) > column and "-" not in lead and not key and value.startswith(tuple("[{\"'*`!"))


def _end_of_value(lines: list[str], at: int, column: int) -> int:
    """The line after the value's last. A key that is only indented too far does not belong to it."""
    value = _parts(lines[at])[2]
    is_block = re.fullmatch(r"[|>][-+\d]*\s*(#.*)?", value)
    end, depth = at + 1, _depth(value)
    for number in range(at + 1, len(lines)):
        line = lines[number]
        if not line.strip():
            continue
        is_inside = _indent(line) > column or (depth > 0 and line.lstrip().startswith(("]", "}")))
        if not is_inside or (not is_block and depth <= 0 and _BEGINS_ENTRY.match(line)):
            break
        end, depth = number + 1, depth + _depth(line)
    return end


def _depth(text: str) -> int:
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))


def _is_yaml(value: str) -> bool:
    """Whether YAML takes this after a key. `*bold*` is no alias, nor `![a](b)` a tag."""
    if re.match(r"\*(?![\w-]+\s*(#|$))|!", value):
        return False
    try:
        return all(yaml.parse("key: " + value.replace("\n", "\n "), Loader=LOADER))
    except yaml.YAMLError:
        return False


def _is_unclosed(value: str) -> bool:
    return _depth(value) > 0 if value[0] in "[{" else value[0] in "'\"" and value[0] not in value[1:]


def _cause(value: str) -> str:
    first = value[0]
    if _is_unclosed(value):
        return f"This value begins with `{first}`, which is never closed."
    if first in "[{":
        noun = "list" if first == "[" else "mapping"
        begins = f"YAML reads a value that begins with `{first}` as its own {noun}"
        if not _is_one_bracket(value):
            return f"{begins}, and allows nothing after the closing bracket."
        return f"{begins}, in which an item cannot mix brackets, quotes or colons with other text."
    if first == '"' and re.fullmatch(r'"(\\.|[^"\\])*"', value, re.DOTALL):
        return "In double quotes, YAML reads a backslash as an escape."
    if first in "'\"":
        return f"YAML reads a value that begins with `{first}` as quoted, and ends it at the next `{first}`."
    if first in _SIGNS:
        return f"YAML reads a value that begins with `{first}` as {_SIGNS[first]}."
    if first in "`@%,]}" or value.startswith(("- ", "? ")):
        return f"YAML allows no plain value to begin with {'a backtick' if first == '`' else f'`{first}`'}."
    if re.search(r":(\s|$)", value):
        return "YAML takes the `: ` in this value for the end of a second key."
    return "YAML takes the ` #` in this value for a comment, which ends the value."


def _is_one_bracket(value: str) -> bool:
    """Whether the bracket that opens the value closes at its end."""
    return re.fullmatch(r"\s*(#.*)?", value[_end_of_bracket(value) :]) is not None


def _end_of_bracket(value: str) -> int:
    """Just after the bracket that closes the value's first, or 0 if none does."""
    end = next(outside_brackets(value, r"(?<=[]})])"), None)
    return end.start() if end else 0


def _rewritten(lead: str, key: str, value: str, parent: str, depth: int = 0) -> list[str]:
    """The lines of an entry, in a form that YAML passes on as it was typed."""
    head, name = f"{lead}{key}".rstrip(), key.rstrip(" :")
    inner = " " * (len(lead) + (2 if key else 0))
    is_collection = value.startswith(("[", "{")) and _is_one_bracket(value) and depth < _DEEPEST_RECORD
    is_expression = parent == "let" or name in _HOLDS_AN_EXPRESSION
    holds_records = is_collection and not is_expression and _RECORD.match(value)
    if holds_records and value[0] == "{":
        lines = [line for item in _items(value) for line in _item_lines(inner, item, name, depth)]
        return [head, *lines] if key else [lead + lines[0].lstrip(), *lines[1:]]
    if depth and "\n" not in value and _is_yaml(value) and not holds_records:
        return [f"{head} {value}"]
    is_listed = is_collection and value[0] == "[" and name in _HOLDS_A_LIST and not is_expression
    if holds_records or (is_listed and not any(outside_brackets(value[1:-1], r"\bfor \w[\w, ]* in "))):
        items = (_rewritten(f"{inner}- ", "", item, name, depth + 1) for item in _items(value))
        return [head, *(line for lines in items for line in lines)]
    lines = [line.strip() for line in _unquoted(value).split("\n")]
    style = "|-" if len(lines) > 1 and "#" in value else ">-"  # folded, a comment would hide later lines
    return [f"{head} {style}", *(f"{inner}{line}".rstrip() for line in lines)]


def _item_lines(indent: str, item: str, parent: str, depth: int) -> list[str]:
    _, key, value = _parts(item)
    return _rewritten(indent, key, value, parent, depth + 1)


def _items(value: str) -> list[str]:
    """What stands between the commas of a list or mapping. Only a key can follow a comma in a mapping."""
    inside = value[1 : _end_of_bracket(value) - 1]
    comma = "," if value[0] == "[" else rf",(?=\s*({_KEY}|$))"
    cuts = [-1, *(found.start() for found in outside_brackets(inside, comma)), len(inside)]
    return [item for start, end in pairwise(cuts) if (item := inside[start + 1 : end].strip())]


def _unquoted(value: str) -> str:
    """The value without quotes that were meant as YAML's, as in `'It's'`, but not in `"a" if x else "b"`."""
    quote, inside = value[0], value[1:-1]
    if quote not in "'\"" or len(value) < 2 or value[-1] != quote:
        return value
    following = re.search(rf"(?<!\\){quote}(.?)", inside)
    if following is None:
        return re.sub(r'\\(")', r"\1", inside)
    return inside if following[1].isalnum() else value
