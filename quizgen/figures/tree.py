"""Decision, probability and game trees, growing to the right."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from quizgen.core.arguments import items, refuse, whole
from quizgen.core.errors import ArgumentError
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.canvas import LINE_HEIGHT, Canvas, Pen
from quizgen.figures.labels import label, noted, widest, wrapped
from quizgen.wording import figures as words

_NODES = 150
_DEPTH = 8
_FORK = 12  # the width of the slanting part of a branch


@dataclass
class _Node:
    edge: str  # the label of the branch that leads here
    text: str
    children: list["_Node"] = field(default_factory=list)
    heavy: bool = False
    y: int = 0

    @property
    def edge_lines(self) -> list[str]:
        return wrapped(self.edge, 76)

    @property
    def lines(self) -> list[str]:
        return wrapped(self.text, 60 if self.children else 110)

    @property
    def width(self) -> int:
        """Of an inner node's box; a blank one is a dot."""
        return round(widest(self.lines)) + 8 if self.text else 0

    def walk(self) -> Iterator["_Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@figure
def tree(
    root: object, branches: object, *, highlight: object = (), caption: object = "", alt: object = ""
) -> Figure:
    """A tree of up to 150 nodes and 8 levels, growing to the right from a node labelled `root`. Each of
    `branches` is [edge label, node label], or [edge label, node label, branches] if it goes on; any label
    may be "". `highlight` lists routes to draw heavily, each a list of the positions, from 0, of the
    branches taken.
    Example: `tree("You", [["fold", 0], ["call", "", [[1/4, 150], [3/4, -50]]]], highlight=[[1]])`.
    """
    top = _Node("", label("root", root))
    top.children = _read("branches", items("branches", branches, 1, _NODES), 1, count(2))
    for at, route in enumerate(items("highlight", highlight, most=_NODES)):
        node = top
        for step, choice in enumerate(items(f"highlight[{at}]", route, 1, _DEPTH)):
            if not node.children:
                refuse(f"highlight[{at}]", "a route that stops at the end of the tree", route)
            node = node.children[whole(f"highlight[{at}][{step}]", choice, 0, len(node.children) - 1)]
            node.heavy = True
    _place(top, 0)
    canvas = Canvas()
    _draw(canvas, top, 0)
    description = words.TREE(root=top.text or words.UNNAMED_ROOT(), branches=_describe(top))
    return canvas.finish([description], caption, alt)


def _read(name: str, branches: object, depth: int, numbers: Iterator[int]) -> list[_Node]:
    """The nodes that these branches lead to. Each takes one of `numbers`, which so counts the whole tree."""
    nodes = []
    for at, branch in enumerate(items(name, branches, 0, _NODES)):
        if next(numbers) > _NODES or depth > _DEPTH:
            cause = f"`branches` passes the limit of {_NODES} nodes or {_DEPTH} levels."
            raise ArgumentError(cause, "Draw a part of the tree.")
        here = f"{name}[{at}]"
        edge, text, *more = items(here, branch, 2, 3)
        children = _read(f"{here}[2]", more[0], depth + 1, numbers) if more else []
        nodes.append(_Node(label(f"{here}[0]", edge), label(f"{here}[1]", text), children))
    return nodes


def _place(node: _Node, top: int) -> int:
    """Give the node and all beyond it a band of their own from `top` down, and return where it ends."""
    half = max(len(node.lines), 1) * LINE_HEIGHT // 2 + (5 if node.children else 2)
    above = max(half, len(node.edge_lines) * LINE_HEIGHT + 4)
    bottom = top
    for child in node.children:
        bottom = _place(child, bottom)
    node.y = (node.children[0].y + node.children[-1].y) // 2 if node.children else top
    if (lack := top + above - node.y) > 0:
        for moved in node.walk():
            moved.y += lack
        bottom += lack
    return max(bottom, node.y + half)


def _draw(canvas: Canvas, node: _Node, left: int) -> None:
    lines = node.lines
    first = node.y - (len(lines) - 1) * LINE_HEIGHT / 2
    if not node.text:
        canvas.dot(left, node.y)
    elif node.children:
        half = len(lines) * LINE_HEIGHT // 2 + 3
        canvas.rectangle((left, node.y - half, left + node.width, node.y + half), Pen.PALE, 4)
        canvas.lines_of_text(left + node.width / 2, first, lines)
    else:
        for at, line in enumerate(lines):
            canvas.text(left + 4, first + at * LINE_HEIGHT, line, anchor="start")
    start = left + node.width
    fork = start + _FORK + max((abs(child.y - node.y) for child in node.children), default=0) // 8
    widest_edge = widest(line for child in node.children for line in child.edge_lines)
    end = fork + round(max(10, widest_edge + 7))
    for child in node.children:
        pen = Pen.HEAVY if child.heavy else Pen.PLAIN
        canvas.line((start, node.y), (fork, child.y), (end, child.y), pen=pen)
        edge = child.edge_lines
        canvas.lines_of_text((fork + end) / 2, child.y - 9 - (len(edge) - 1) * LINE_HEIGHT, edge)
        _draw(canvas, child, end)


def _describe(node: _Node) -> str:
    described = []
    for child in node.children:
        edge = noted(child.edge or words.UNNAMED_BRANCH(), words.HIGHLIGHTED() if child.heavy else "")
        if child.children:
            fork = child.text or words.UNNAMED_FORK()
            described.append(words.TO_FORK(branch=edge, node=fork, branches=_describe(child)))
        else:
            described.append(words.TO_END(branch=edge, node=child.text or words.UNNAMED_END()))
    return "; ".join(described)
