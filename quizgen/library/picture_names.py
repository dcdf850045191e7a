"""The pictures that a card could show in any variant, found from its text before anything is drawn.

A card goes to worker processes and into an exam's record without its folder, so they must all go with it.
"""

import ast
import glob
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from quizgen.core.errors import Faults, QuizgenError
from quizgen.core.registry import PLUGINS
from quizgen.language.scope import Compiled
from quizgen.language.syntax import called_name
from quizgen.library.images import SUFFIXES, Images
from quizgen.library.model import Card, Question

_MARKDOWN_PATH = re.compile(r"\]\(\s*(?:<([^>\n]+)>|([^\s)]+))")  # `![alt](<a b.png>)` or `![alt](a.png)`


def markdown_paths(text: str) -> list[str]:
    """The addresses of the text's images and links, also in branches that are seldom taken."""
    return [unquote(bracketed or bare) for bracketed, bare in _MARKDOWN_PATH.findall(text)]


def read_possible_pictures(card: Card, images: Images, faults: Faults) -> None:
    """Has `images` read those that only some variants show."""
    text = card.source.text
    for path in markdown_paths(text) if "![" in text else ():
        if path.lower().endswith(SUFFIXES):
            with suppress(QuizgenError):  # it may be a link; a picture's fault is reported where it is shown
                images(path)
    for question in card.questions if re.search(r"\bimage\s*\(", text) else ():
        _read_chosen(question, images, faults)


def _read_chosen(question: Question, images: Images, faults: Faults) -> None:
    """Reads the picture that each call of `image` names; or if it computes the name, all that it could be."""
    if "image" in question.let.functions or "image" in PLUGINS:
        return
    expressions, computed = _expressions(question), []
    for expression in expressions:
        for name in _names_given(expression.tree):
            if isinstance(name, ast.Constant) and isinstance(name.value, str):
                with faults.gather(expression.source.place):
                    images(name.value, is_chosen=True)
            else:
                computed.append(expression)
    if computed:
        with faults.gather(computed[0].source.place):
            for pattern in dict.fromkeys(p for each in expressions for p in _patterns(each.tree)):
                images.read_matching(pattern)


def _expressions(question: Question) -> list[Compiled]:
    let = question.let
    in_texts = [expression for text in question.texts for expression in text.expressions]
    options = [part.options for part in question.parts if part.options]
    return [*let.values.values(), *let.functions.values(), *in_texts, *options]


def _names_given(tree: ast.expr) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and called_name(node) == "image":
            yield from node.args[:1] or [each.value for each in node.keywords if each.arg == "name"]


def _patterns(node: ast.AST) -> Iterator[str]:
    """Each string in the tree, and each that it joins from pieces, with `*` for those that are computed."""
    pieces = _pieces(node)
    if any(map(_string, pieces)):
        yield re.sub(r"\*+", "*", "".join(glob.escape(_string(piece)) or "*" for piece in pieces))
    for piece in pieces:
        for child in ast.iter_child_nodes(piece):
            yield from _patterns(child)


def _pieces(node: ast.AST) -> list[ast.AST]:
    """What `+` or `text` joins, or else the node alone."""
    match node:
        case ast.BinOp(left, ast.Add(), right):
            return _pieces(left) + _pieces(right)
        case ast.Call(ast.Name("text"), arguments):
            return [piece for argument in arguments for piece in _pieces(argument)]
    return [node]


def _string(node: ast.AST) -> str:
    match node:
        case ast.Constant(str(text)):
            return text.replace("\\", "/")
    return ""
