"""Texas hold'em with both hands shown.

A card is a rank from 23456789TJQKA and a suit from shdc. Cards are written together, as "AhKh".
"""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from quizgen.core.arguments import Rational, refuse, word
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest

Card = tuple[int, str]  # a rank from 2 to 14, and a suit
Cards = list[Card]
Strength = tuple[int, ...]  # a category, then the ranks that break ties: the greater tuple wins

RANKS = dict(zip("23456789TJQKA", range(2, 15), strict=True))
SUITS = "shdc"
NAMES = {(rank, suit): letter + suit for letter, rank in reversed(RANKS.items()) for suit in SUITS}
DECK = {name: card for card, name in NAMES.items()}
CATEGORIES = (
    "high card",
    "a pair",
    "two pair",
    "three of a kind",
    "a straight",
    "a flush",
    "a full house",
    "four of a kind",
    "a straight flush",
)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)


@solver
def holdem_equity(hero: str, villain: str, board: str) -> Rational:
    """Hero's share of the pot over every way to complete a board of 3 to 5 cards; a tie counts half.
    Cards are written like "AhKh".
    """
    mine, theirs, unseen = _deal(hero, villain, board, fewest=3, most=5)
    to_come = 7 - len(mine)
    halves = 0
    for cards, ways in _runouts(mine, theirs, unseen, to_come):
        my_hand, their_hand = _strength(mine + cards), _strength(theirs + cards)
        if my_hand >= their_hand:
            halves += ways if my_hand == their_hand else 2 * ways
    return simplest(Fraction(halves, 2 * comb(len(unseen), to_come)))


@solver
def holdem_rivers(hero: str, villain: str, board: str) -> dict[str, list[str]]:
    """The 44 rivers after a four-card board, listed under "win", "tie", "spoiled" and "lose" for hero.
    A spoiled river gives hero a better category of hand than either player has now, yet loses.
    """
    mine, theirs, unseen = _deal(hero, villain, board, fewest=4, most=4)
    best_now = max(_strength(mine), _strength(theirs))
    rivers: dict[str, list[str]] = {"win": [], "tie": [], "spoiled": [], "lose": []}
    for river in unseen:
        my_hand, their_hand = _strength([*mine, river]), _strength([*theirs, river])
        if my_hand >= their_hand:
            result = "win" if my_hand > their_hand else "tie"
        else:
            result = "spoiled" if my_hand[0] > best_now[0] else "lose"
        rivers[result].append(NAMES[river])
    return rivers


@solver
def holdem_hand(cards: str) -> str:
    """The category of the best five among 5 to 7 cards: "high card", "a pair", … "a straight flush"."""
    return CATEGORIES[_strength(_cards("cards", cards, 5, 7))[0]]


@solver
def holdem_combos(hand: str, seen: str = "") -> list[str]:
    """Every two cards of a class that use none of the cards `seen`. A class is a pair ("QQ"), suited ("AKs"),
    offsuit ("AKo") or either ("AK").
    """
    match = re.fullmatch(r"([2-9TJQKA])([2-9TJQKA])([so]?)", word("hand", hand))
    if not match or (match[1] == match[2] and match[3]):
        refuse("hand", 'a class such as "QQ", "AK", "AKs" or "AKo"', hand)
    first, second, kind = match.groups()
    gone = _cards("seen", seen, 0, 52)
    spend(100)
    letters = dict.fromkeys([first, second])
    live = [letter + suit for letter in letters for suit in SUITS if DECK[letter + suit] not in gone]
    return [
        a + b
        for a, b in combinations(live, 2)
        if (a[0], b[0]) == (first, second) and kind in ("", "s" if a[1] == b[1] else "o")
    ]


def _cards(name: str, text: object, fewest: int, most: int) -> Cards:
    written = "".join(word(name, text).replace(",", " ").split())
    spend(10 + 3 * len(written))
    names = [written[at : at + 2].capitalize() for at in range(0, len(written), 2)]
    if not fewest <= len(set(names)) == len(names) <= most or not all(each in DECK for each in names):
        count = fewest if fewest == most else f"{fewest} to {most}"
        refuse(name, f'{count} different cards written like "AhTc" (T is ten)', text)
    return [DECK[each] for each in names]


def _deal(hero: str, villain: str, board: str, fewest: int, most: int) -> tuple[Cards, Cards, Cards]:
    """Each player's cards together with the board, and the rest of the deck."""
    mine, theirs = _cards("hero", hero, 2, 2), _cards("villain", villain, 2, 2)
    shared = _cards("board", board, fewest, most)
    dealt = mine + theirs + shared
    seen = set(dealt)
    if len(seen) < len(dealt):
        twice = NAMES[max(dealt, key=dealt.count)]
        raise ArgumentError(f"The card {twice} is dealt twice.", "Put each card in one hand or on the board.")
    return mine + shared, theirs + shared, [card for card in NAMES if card not in seen]


def _runouts(mine: Cards, theirs: Cards, unseen: Cards, to_come: int) -> Iterator[tuple[Cards, int]]:
    """The cards that can complete the board, with the number of ways to deal them.

    Suits in which nobody can reach a flush play alike, so they are merged: up to ten times less work.
    """
    if not to_come:
        yield [], 1
        return
    held = Counter(suit for _, suit in mine) | Counter(suit for _, suit in theirs)
    alike = Counter((rank, suit if held[suit] + to_come >= 5 else "") for rank, suit in unseen)
    for cards in combinations_with_replacement(alike, to_come):
        if ways := prod(comb(alike[card], cards.count(card)) for card in set(cards)):
            yield list(cards), ways


def _strength(cards: Cards) -> Strength:
    """The best five of five to seven cards: too few to hold a full house beside a flush or a straight."""
    spend(20)
    suits = [suit for _, suit in cards]
    for flush in SUITS:
        if suits.count(flush) >= 5:
            ranks = sorted([rank for rank, suit in cards if suit == flush], reverse=True)
            top = _straight_top(ranks)
            return (STRAIGHT_FLUSH, top) if top else (FLUSH, *ranks[:5])
    return _strength_of_ranks([rank for rank, _ in cards])


def _strength_of_ranks(held: list[int]) -> Strength:
    by_height = sorted(set(held), reverse=True)
    if top := _straight_top(by_height):
        return (STRAIGHT, top)
    ranks = sorted(by_height, key=held.count, reverse=True)
    most, next_most = held.count(ranks[0]), held.count(ranks[1])
    if most == 4:
        return (QUADS, ranks[0], max(ranks[1:]))
    if most == 3:
        return (FULL_HOUSE, *ranks[:2]) if next_most >= 2 else (TRIPS, *ranks[:3])
    if most == 2:
        return (TWO_PAIR, *ranks[:2], max(ranks[2:])) if next_most == 2 else (PAIR, *ranks[:4])
    return (HIGH_CARD, *ranks[:5])


def _straight_top(ranks: list[int]) -> int:
    """The top of the best straight among different ranks, highest first, or 0. An ace also plays low."""
    if ranks[0] == 14:
        ranks = [*ranks, 1]
    for at in range(len(ranks) - 4):
        if ranks[at] - ranks[at + 4] == 4:
            return ranks[at]
    return 0
