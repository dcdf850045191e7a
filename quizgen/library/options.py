"""A choice's `options`, in which words and expressions may stand side by side."""

import ast
import re
from dataclasses import replace

from quizgen.core.errors import Faults, QuizgenError, excerpt
from quizgen.core.limits import spend
from quizgen.core.source import Source
from quizgen.core.values import describe
from quizgen.language.evaluate import CONSTANTS, Expression
from quizgen.language.scope import Definitions, Names
from quizgen.language.syntax import free_names, parse
from quizgen.library.code_shapes import OneExpression, list_items
from quizgen.library.schema import Text
from quizgen.library.yaml_tree import Node


def read_options(node: Node | None, names: Names, faults: Faults) -> Source | None:
    """In a list of options, what is no expression over known names is a word: `[call, fold]`."""
    for child in node.children if node else ():
        _check_not_a_span(child.source, faults)
    if node is None or node.kind != "list" or (node.flow and _is_expression(node.source, names)):
        return OneExpression().read(node, "options", faults) if node else None
    items = list_items(node, "options", faults)
    _check_options(node, items, names, faults)
    words = {item for item in items if not _is_expression(item, names)}
    if words:  # then `None` and `True` are words too
        constants = (item for item in items if item.text in CONSTANTS and item.text not in names.values)
        words |= {item for item in constants if not item.text.islower()}
    spelt = [describe(" ".join(item.text.split())) if item in words else item.text for item in items]
    return Source("[" + ", ".join(spelt) + "]", node.source.place)


def words_among(options: Expression | None, let: Definitions) -> frozenset[str]:
    """The strings that are written in `options`, or in the names that it uses."""
    nodes = (node for each in let.reached([options] if options else []) for node in ast.walk(each.tree))
    return frozenset(
        node.value for node in nodes if isinstance(node, ast.Constant) and type(node.value) is str
    )


def as_option(answer: Source, options: Expression, names: Names) -> Source:
    """The answer as a string if it is an option's words, as `go all in` is, and else as it stands."""
    text = " ".join(answer.text.split())
    if text not in names.words:
        return answer
    if _is_expression(Source(text), names):
        # Where every option is a string, `None` or `1/2` can only mean the option that is spelt so.
        items = options.tree.elts if isinstance(options.tree, ast.List) else [options.tree]
        are_words = all(isinstance(item, ast.Constant) and type(item.value) is str for item in items)
        if not are_words or names.values & set(free_names(parse(text))):
            return answer
    elif text in CONSTANTS and _offers_truth(options):
        return answer
    return replace(answer, text=describe(text))


def _offers_truth(options: Expression) -> bool:
    """Whether the options could hold true or false, for which `yes` and `no` then stand."""
    return any(isinstance(node, ast.Name) and node.id in CONSTANTS for node in ast.walk(options.tree))


def _check_not_a_span(option: Source, faults: Faults) -> None:
    if not option.quoted and re.fullmatch(r"[\d.]+(-[\d.]+)+", option.text):
        cause = f"The option `{excerpt(option.text)}` could be a range, or a subtraction."
        faults.add(cause, "Put quotes around a range, or spaces around a minus sign.", option.place)


def _check_options(node: Node, items: list[Source], names: Names, faults: Faults) -> None:
    for child in node.children:
        if re.match(r"#\S", child.comment):
            Text().read(child, "options", faults)
    bare = [item.text for item in items if item.text.isidentifier() and not item.quoted]
    known = [word for word in bare if word in names.values]
    if known and any(word not in names.values and word not in CONSTANTS for word in bare):
        cause = f"Among these words, `{known[0]}` could be a word too, or the value of that `let` name."
        faults.add(cause, "Put quotes around each option that is a word.", node.source.place)


def _is_expression(source: Source, names: Names) -> bool:
    spend(300 + 10 * len(source.text))
    try:
        used = set(free_names(parse(source.text)))
    except QuizgenError:
        return False
    constants = {word for word in CONSTANTS if word.lower() not in ("yes", "no")}
    return not source.quoted and used <= names.values | {"pi"} | constants
