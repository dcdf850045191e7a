"""Sets of real numbers: their unions, complements and intersections."""

from collections.abc import Iterable
from dataclasses import replace

from quizgen.core.limits import spend
from quizgen.core.values import Interval, Number, Span

EMPTY = Interval(())
EVERYTHING = Interval((Span(None, None, False, False),))


def between(low: Number | None, high: Number | None, has_low: bool, has_high: bool) -> Interval:
    """The numbers from low to high, of which there may be none. An end that is None lies at infinity."""
    if low is not None and high is not None and (low > high or (low == high and not (has_low and has_high))):
        return EMPTY
    return Interval((Span(low, high, has_low and low is not None, has_high and high is not None),))


def point(x: Number) -> Interval:
    return between(x, x, True, True)


def union(sets: Iterable[Interval]) -> Interval:
    spans = [span for each in sets for span in each.spans]
    spend(20 * len(spans) * len(spans).bit_length())
    joined: list[Span] = []
    for span in sorted(spans, key=_start):
        if not joined or _has_gap(joined[-1], span):
            joined.append(span)
        elif _finish(span) > _finish(joined[-1]):
            joined[-1] = replace(joined[-1], high=span.high, has_high=span.has_high)
    return Interval(tuple(joined))


def complement(numbers: Interval) -> Interval:
    gaps, low, has_low = [], None, False
    for span in numbers.spans:
        if span.low is not None:
            gaps.append(Span(low, span.low, has_low, not span.has_low))
        if span.high is None:
            return Interval(tuple(gaps))
        low, has_low = span.high, not span.has_high
    return Interval((*gaps, Span(low, None, has_low, False)))


def intersection(sets: Iterable[Interval]) -> Interval:
    return complement(union(map(complement, sets)))


def _start(span: Span) -> tuple[bool, Number, bool]:
    """Orders spans by where they begin."""
    return span.low is not None, span.low or 0, not span.has_low


def _finish(span: Span) -> tuple[bool, Number, bool]:
    """Orders spans by where they end."""
    return span.high is None, span.high or 0, span.has_high


def _has_gap(first: Span, second: Span) -> bool:
    """Whether some number lies after the first span and before the second."""
    if first.high is None or second.low is None:
        return False
    return first.high < second.low or (first.high == second.low and not (first.has_high or second.has_low))
