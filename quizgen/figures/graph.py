"""Small directed graphs without cycles, drawn in layers with every arrow pointing down.

An arrow that skips a layer has a place of its own in that layer, so it passes between the nodes.
"""

import math
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise

from quizgen.core.arguments import refuse
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import spend
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.canvas import Canvas, Pen, Point, towards
from quizgen.figures.labels import NORMAL, entries, label, label_list, noted, widest
from quizgen.figures.layout import spread
from quizgen.wording import figures as words

Stop = str | tuple[int, int]  # a node, or the number of an arrow and a layer that it passes through
Layers = list[list[Stop]]

_NODES = 20
_ARROWS = 40
_CLEARANCE = 7  # between an arrow and a node that it passes


@figure
def graph(
    moves: object, *, values: object = None, highlight: object = (), caption: object = "", alt: object = ""
) -> Figure:
    """A graph of up to 20 nodes and 40 arrows, without cycles. `moves` is a dict from each node's name to
    the list of nodes that it points to. `values` is a dict of labels to write under the names of some
    nodes, and `highlight` lists the names of those to shade.
    Example: `graph({"A": ["B", "C"], "B": ["C"]}, values={"C": 0}, highlight=["A"])`.
    """
    targets = _read(moves)
    given = entries("values", {} if values is None else values, _NODES)
    notes = {label("values", name): label("values", value) for name, value in given}
    shaded = label_list("highlight", highlight, 0, _NODES)
    for argument, names in (("values", notes), ("highlight", shaded)):
        for name in names:
            if name not in targets:
                refuse(argument, "about nodes of the graph", name)
    text = max(widest(targets, NORMAL), widest(notes.values())) / 2
    radius = math.ceil(max(18, math.hypot(text, 13)) if notes else max(13, text + 4))
    layers, routes = _layer(targets)
    places = _place(_untangle(layers, routes), routes, radius)

    canvas = Canvas()
    for route in routes:
        _draw_arrow(canvas, [places[stop] for stop in route], radius)
    described = []
    for name, ends in targets.items():
        (x, y), note = places[name], notes.get(name, "")
        canvas.circle(x, y, radius, Pen.SHADED if name in shaded else Pen.PLAIN)
        canvas.text(x, y - 7 if note else y, name, NORMAL)
        canvas.text(x, y + 8, note)
        node = noted(name, words.NODE_VALUE(value=note) if note else "", shaded=name in shaded)
        sentence = words.POINTS_TO if ends else words.POINTS_NOWHERE
        described.append(sentence(node=node, ends=", ".join(ends)))
    return canvas.finish([words.GRAPH(), "; ".join(described)], caption, alt)


def _read(moves: object) -> dict[str, list[str]]:
    given = entries("moves", moves, _NODES, 1)
    targets = {
        label("moves", name): list(dict.fromkeys(label_list("moves", ends, 0, _NODES)))
        for name, ends in given
    }
    distinct = len(targets) == len(given)
    for ends in list(targets.values()):
        targets.update({end: [] for end in ends if end not in targets})
    if not distinct or "" in targets:
        refuse("moves", "a dict whose nodes have different names, none blank", moves)
    if len(targets) > _NODES or sum(map(len, targets.values())) > _ARROWS:
        refuse("moves", f"a graph of at most {_NODES} nodes and {_ARROWS} arrows", moves)
    return targets


def _layer(targets: dict[str, list[str]]) -> tuple[Layers, list[list[Stop]]]:
    """Put each node as high as it can go, and list the stops of each arrow."""
    try:
        order = list(TopologicalSorter(targets).static_order())
    except CycleError as error:
        cycle = " → ".join(reversed(error.args[1]))
        raise ArgumentError(f"`moves` has a cycle: {cycle}.", "Remove one of those arrows.") from None
    depth = dict.fromkeys(targets, 0)
    for name in reversed(order):
        for end in targets[name]:
            depth[end] = max(depth[end], depth[name] + 1)
    height = max(depth.values()) + 1
    layers: Layers = [[name for name in targets if depth[name] == at] for at in range(height)]
    routes: list[list[Stop]] = []
    for name, ends in targets.items():
        for end in ends:
            passes = [(len(routes), at) for at in range(depth[name] + 1, depth[end])]
            for stop in passes:
                layers[stop[1]].append(stop)
            routes.append([name, *passes, end])
    spend(100 * sum(map(len, routes)))
    return layers, routes


def _neighbours(routes: list[list[Stop]]) -> tuple[dict[Stop, list[Stop]], dict[Stop, list[Stop]]]:
    above, below = defaultdict(list), defaultdict(list)
    for route in routes:
        for upper, lower in pairwise(route):
            above[lower].append(upper)
            below[upper].append(lower)
    return above, below


def _untangle(layers: Layers, routes: list[list[Stop]]) -> Layers:
    """Sort each layer by where its neighbours are, down and up, and keep the order that crosses least."""
    above, below = _neighbours(routes)
    rank = {stop: at - len(layer) / 2 for layer in layers for at, stop in enumerate(layer)}

    def crossings() -> int:
        links = ([(rank[a], rank[b]) for a in layer for b in below[a]] for layer in layers)
        return sum((a - c) * (b - d) < 0 for each in links for (a, b), (c, d) in combinations(each, 2))

    best, fewest = [list(layer) for layer in layers], crossings()
    for near, sweep in [(above, layers), (below, layers[::-1])] * 3:
        if not fewest:
            break
        for layer in sweep:
            pull = {stop: _mean([rank[other] for other in near[stop] or [stop]]) for stop in layer}
            layer.sort(key=pull.__getitem__)
            rank.update({stop: at - len(layer) / 2 for at, stop in enumerate(layer)})
        if (count := crossings()) < fewest:
            best, fewest = [list(layer) for layer in layers], count
    return best


def _place(layers: Layers, routes: list[list[Stop]], radius: int) -> dict[Stop, Point]:
    above, below = _neighbours(routes)
    sizes = [[2 * radius + 18 if isinstance(stop, str) else 0 for stop in layer] for layer in layers]
    across: dict[Stop, float] = {}
    for layer, size in zip(layers, sizes, strict=True):
        across.update(zip(layer, spread([0] * len(layer), size, 14), strict=True))
    for _ in range(2):
        for layer, size in zip(layers, sizes, strict=True):
            neighbours = [above[stop] + below[stop] or [stop] for stop in layer]
            wanted = [_mean([across[other] for other in others]) for others in neighbours]
            across.update(zip(layer, spread(wanted, size, 14), strict=True))
    # An arrow must leave a layer steeply enough to miss the nearest node beside it.
    slope = math.tan(math.asin((radius + _CLEARANCE) / (radius + 23)))
    places: dict[Stop, Point] = {}
    y = 0
    for layer in layers:
        places.update({stop: (round(across[stop]), y) for stop in layer})
        reach = max((abs(across[stop] - across[end]) for stop in layer for end in below[stop]), default=0)
        y += round(max(2 * radius + 22, reach * slope))
    return places


def _draw_arrow(canvas: Canvas, points: list[Point], radius: int) -> None:
    tail, tip = towards(points[0], points[1], radius), towards(points[-1], points[-2], radius + 1)
    data = f"M{_pair(tail)}"
    for before, bend, after in zip(points, points[1:], points[2:], strict=False):
        if not before[0] == bend[0] == after[0]:
            data += f"L{_pair(towards(bend, before, 14))}Q{_pair(bend)} {_pair(towards(bend, after, 14))}"
    xs = [x for x, _ in points]
    canvas.path(f"{data}L{_pair(tip)}", (min(xs), tail[1], max(xs), tip[1]))
    canvas.arrowhead(points[-2], tip)


def _pair(point: Point) -> str:
    return f"{round(point[0])} {round(point[1])}"


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)
