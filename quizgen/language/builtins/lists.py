"""Lists and dicts. Every function returns a new list."""

import itertools
import math
from collections.abc import Callable, Iterable

from quizgen.core import arguments
from quizgen.core.arguments import LARGEST
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import LIST_ITEMS, spend
from quizgen.core.registry import register
from quizgen.core.values import Symbolic, Value, frozen
from quizgen.language.arithmetic import add
from quizgen.language.containers import members, orderable
from quizgen.language.sizes import dict_key, room_for
from quizgen.language.symbolic.equivalence import equal, is_among

lists = register("list")


def _rows(rows: Iterable[Iterable[Value]], width: int) -> list[list[Value]]:
    """At most one row more than the limit allows, so that the size check that follows refuses it."""
    return [list(row) for row in itertools.islice(rows, LIST_ITEMS // (width + 1) + 1)]


@register("list", "len")
def length(items: Value) -> int:
    """The number of items in a list, string or dict."""
    return len(items if isinstance(items, str | dict) else members(items))


@register("list", "range")
def counting(start: Value, stop: Value = None, step: Value = 1) -> list[int]:
    """The whole numbers from start up to but not including stop; `range(n)` is 0 … n - 1."""
    if stop is None:
        start, stop = 0, start
    ends = [arguments.whole(*named, -LARGEST) for named in (("start", start), ("stop", stop), ("step", step))]
    if step == 0:
        arguments.refuse("step", "a whole number other than 0", step)
    spend(room_for(len(range(*ends))))
    return list(range(*ends))


@register("list", "list")
def listed(items: Value) -> list[Value]:
    """A list's items, a string's characters or a dict's keys."""
    return members(items)


@register("list", "sorted")
def in_order(items: Value, reverse: Value = False) -> list[Value]:
    """The items in rising order. Lists compare item by item, so `[score, x]` pairs sort by score."""
    spend(length(items) * math.ceil(math.log2(length(items) + 1)))
    return sorted(orderable(members(items)), reverse=arguments.flag("reverse", reverse))


@register("list", "reversed")
def backwards(items: Value) -> list[Value]:
    """The items, last first."""
    return members(items)[::-1]


@register("list", "set")
def distinct(items: Value) -> list[Value]:
    """The different items, in rising order, so that two sets compare with `==`."""
    return in_order(unique(items))


@lists
def unique(items: Value) -> list[Value]:
    """The different items, in the order of their first appearance."""
    different = list({frozen(item): item for item in members(items)}.values())
    if Symbolic in map(type, different):
        return [item for at, item in enumerate(different) if not is_among(item, different[:at])]
    return different


@register("list", "enumerate")
def numbered(items: Value, start: Value = 0) -> list[list[Value]]:
    """Pairs `[place, item]`, counted from start."""
    return _rows(enumerate(members(items), arguments.whole("start", start, -LARGEST)), 2)


@register("list", "zip")
def zipped(*rows: Value) -> list[list[Value]]:
    """The first items together, then the second, until the shortest list ends."""
    return _rows(zip(*map(members, rows), strict=False), len(rows))


@register("list", "any")
def any_true(items: Value) -> bool:
    """Whether any item is true."""
    return any(members(items))


@register("list", "all")
def all_true(items: Value) -> bool:
    """Whether every item is true."""
    return all(members(items))


@lists
def count(items: Value, item: Value) -> int:
    """How many of the items equal this one."""
    if type(item) is Symbolic:
        return sum(equal(item, each) for each in members(items))
    return members(items).count(item)


@lists
def index(items: Value, item: Value) -> int:
    """The first place of the item, counted from 0."""
    if type(item) is Symbolic:
        return index([equal(item, each) for each in members(items)], True)
    if item not in members(items):
        raise ArgumentError("The item is not in the list.", "Test with `in` first.")
    return members(items).index(item)


@lists
def flatten(rows: Value) -> list[Value]:
    """The items of the inner lists, one list after another."""
    return [item for row in members(rows) for item in members(row)]


@lists
def accumulate(items: Value) -> list[Value]:
    """The running totals."""
    plus: Callable[[Value, Value], Value] = add
    return list(itertools.accumulate(members(items), plus))


@lists
def combinations(items: Value, k: Value) -> list[list[Value]]:
    """Every choice of k of the items, each in the list's order."""
    k = arguments.whole("k", k, 0, LIST_ITEMS)
    return _rows(itertools.combinations(members(items), k), k)


@lists
def permutations(items: Value, k: Value = None) -> list[list[Value]]:
    """Every ordering of k of the items, or of all of them."""
    k = length(items) if k is None else arguments.whole("k", k, 0, LIST_ITEMS)
    return _rows(itertools.permutations(members(items), k), k)


@lists
def product(*rows: Value, repeat: Value = 1) -> list[list[Value]]:
    """Every way to take one item from each list, the lists being used `repeat` times."""
    repeat = arguments.whole("repeat", repeat, 0, 100)
    return _rows(itertools.product(*map(members, rows), repeat=repeat), len(rows) * repeat)


@register("list", "dict")
def paired(pairs: Value) -> dict[Value, Value]:
    """A dict from `[key, value]` pairs."""
    checked = (arguments.items("each pair", pair, 2, 2) for pair in members(pairs))
    return {dict_key(key): value for key, value in checked}


@register("list", "items")
def entries(mapping: Value) -> list[list[Value]]:
    """A dict's `[key, value]` pairs."""
    if not isinstance(mapping, dict):
        arguments.refuse("mapping", "a dict", mapping)
    return _rows(mapping.items(), 2)
