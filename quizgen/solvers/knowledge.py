"""Who knows what: list the possible worlds, and cross out those in which a remark would be false.

A person knows a thing when it is true in every remaining world that looks the same to them.
"""

from collections import Counter
from collections.abc import Hashable
from itertools import product
from typing import Any

from quizgen.core.arguments import flag, items, refuse, whole, wholes, word
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import frozen

Pair = tuple[Hashable, Hashable]

CLAIMS = ("knows", "does not know", "knows the other does not")
MOST_HAT_WORLDS = 20_000


@solver
def islanders_night(blue: int, at_least: int = 1) -> int | None:
    """The night, from 1, on which `blue` blue-eyed islanders leave after "at least `at_least` of you have
    blue eyes" is said in public; `none` if they never do, as when `at_least` is 0.
    """
    blue = whole("blue", blue, 1, 100_000)
    at_least = whole("at_least", at_least, 0, blue)
    spend(5 * blue)
    possible = set(range(at_least, blue + 1))  # the numbers of blue-eyed people not yet publicly ruled out
    # The blue-eyed see one fewer than there are, so they know once that number is ruled out.
    leaving = {count for count in possible if count > 0 and count - 1 not in possible}
    night = 1
    while leaving and blue not in leaving:
        possible -= leaving
        leaving = {count + 1 for count in leaving}
        night += 1
    return night if leaving else None


@solver
def hat_worlds(stock: dict[str, int], people: int, replies: list[bool], in_line: bool = False) -> list[str]:
    """The hat arrangements, such as `"RBB"`, that fit `replies`: whether each person in turn knew their own
    colour. `stock` is like `{"R": 2, "B": 3}`. Each sees all the others or, `in_line`, only later speakers.
    """
    people = whole("people", people, 1, 12)
    in_line = flag("in_line", in_line)
    worlds = _arrangements(stock, people)
    for turn, reply in enumerate(items("replies", replies, most=24)):
        said = flag(f"replies[{turn}]", reply)
        knowing = _knowing(worlds, turn % people, in_line)
        worlds = [world for world in worlds if (world in knowing) == said]
    return worlds


@solver
def hat_replies(stock: dict[str, int], hats: str, in_line: bool = False) -> list[bool]:
    """Whether each wearer of `hats`, asked once in turn, knows their own colour. See `hat_worlds`."""
    if not 1 <= len(word("hats", hats)) <= 12:
        refuse("hats", "1 to 12 letters", hats)
    in_line = flag("in_line", in_line)
    worlds = _arrangements(stock, len(hats))
    if hats not in worlds:
        refuse("hats", "letters that the stock can supply", hats)
    replies = []
    for speaker in range(len(hats)):
        knowing = _knowing(worlds, speaker, in_line)
        replies.append(hats in knowing)
        worlds = [world for world in worlds if (world in knowing) == replies[-1]]
    return replies


def _arrangements(stock: object, people: int) -> list[str]:
    if not isinstance(stock, dict) or not all(isinstance(key, str) and len(key) == 1 for key in stock):
        refuse("stock", 'a count for each colour\'s letter, like {"R": 2, "B": 3}', stock)
    counts = {colour: whole(f"stock[{colour}]", count) for colour, count in stock.items()}
    if len(counts) ** people > MOST_HAT_WORLDS:
        wanted = f"so few colours that the arrangements are within the limit of {MOST_HAT_WORLDS:,}"
        refuse("stock", wanted, stock)
    if sum(counts.values()) < people:
        refuse("stock", f"at least {people} hats", stock)
    spend(10 * len(counts) ** people)
    every = map("".join, product(counts, repeat=people))
    return [world for world in every if all(world.count(colour) <= counts[colour] for colour in world)]


def _knowing(worlds: list[str], speaker: int, in_line: bool) -> set[str]:
    """The worlds in which the speaker knows their own colour."""
    spend(10 * len(worlds))
    views = {world: ("" if in_line else world[:speaker]) + world[speaker + 1 :] for world in worlds}
    colours: dict[str, set[str]] = {}
    for world, view in views.items():
        colours.setdefault(view, set()).add(world[speaker])
    return {world for world, view in views.items() if len(colours[view]) == 1}


@solver
def dialogue_survivors(pairs: list[list[Any]], remarks: list[list[Any]]) -> list[list[Any]]:
    """The pairs, such as `[month, day]`, that fit a dialogue between person 0, told the first item, and
    person 1, told the second. A remark is `[person, claim]`, and a claim is `"knows"`, `"does not know"` or
    `"knows the other does not"`.
    """
    listed = [items(f"pairs[{at}]", pair, 2, 2) for at, pair in enumerate(items("pairs", pairs, most=10_000))]
    spend(10 * len(listed))
    given = {(frozen(pair[0]), frozen(pair[1])): pair for pair in listed}
    worlds = list(given)
    for at, remark in enumerate(items("remarks", remarks, most=50)):
        person, claim = items(f"remarks[{at}]", remark, 2, 2)
        speaker = whole(f"remarks[{at}][0]", person, 0, 1)
        worlds = _after_remark(worlds, speaker, word(f"remarks[{at}][1]", claim, CLAIMS))
    return [given[world] for world in worlds]


def _after_remark(worlds: list[Pair], speaker: int, claim: str) -> list[Pair]:
    spend(5 * len(worlds))
    if claim == "knows the other does not":
        others = Counter(world[1 - speaker] for world in worlds)
        unsafe = {world[speaker] for world in worlds if others[world[1 - speaker]] == 1}
        return [world for world in worlds if world[speaker] not in unsafe]
    alike = Counter(world[speaker] for world in worlds)
    return [world for world in worlds if (alike[world[speaker]] == 1) == (claim == "knows")]


@solver
def liar_readings(people: int, statements: list[list[list[int]]]) -> list[list[int]]:
    """Every set of liars, numbered from 0, that fits the statements of people 0, 1, …, each of whom always
    lies or never does. A statement `[group, counts]` says "the number of liars in `group` is one of
    `counts`".
    """
    people = whole("people", people, 1, 14)
    claims = []
    for at, statement in enumerate(items("statements", statements, most=people)):
        group, counts = items(f"statements[{at}]", statement, 2, 2)
        members = wholes(f"statements[{at}][0]", group, 0, people - 1)
        claims.append((set(members), set(wholes(f"statements[{at}][1]", counts, 0, people))))
    spend(5 * people * 2**people)
    readings = ({who for who in range(people) if bits >> who & 1} for bits in range(2**people))
    return sorted(
        sorted(liars)
        for liars in readings
        if all((len(group & liars) in counts) != (who in liars) for who, (group, counts) in enumerate(claims))
    )
