"""The Nim lesson as a learner meets it: each position is read from the wording and played out in full."""

import re
from collections import Counter
from functools import cache, reduce
from itertools import combinations, product
from operator import xor

import pytest

import quizgen
from quizgen.core.files import shipped
from quizgen.generate.sequence import variants
from quizgen.text.writers.plain import MARKDOWN
from tests.oracles import nim as oracle


@cache
def lesson():
    return {question.full_id: question for question in quizgen.load(shipped("cards") / "06-nim").questions}


def printed(full_id, count=8):
    """The wording and the parts of some variants."""
    return [(MARKDOWN.document(made.ask), made.parts) for made in variants(lesson()[full_id], "1", count)]


def numbers(pattern, wording):
    return tuple(int(digits) for digits in re.findall(r"\d+", re.search(pattern, wording)[1]))


def assert_marks(part, tried, winning):
    """Exactly the winning responses are right, and "impossible" is right just when there are none."""
    verdicts = {move: part.mark(", ".join(map(str, move))).verdict for move in {*tried, *winning}}
    assert {move for move, verdict in verdicts.items() if verdict != "wrong"} == set(winning)
    assert "unclear" not in verdicts.values()
    assert part.mark("impossible").verdict == ("wrong" if winning else "right")


def takes(piles, wins, rules=None):
    return [(at + 1, piles[at] - left) for at, left in oracle.winning_pile_moves(piles, wins, rules)]


def test_the_race_is_won_by_the_opening_in_the_key():
    for wording, (part,) in printed("losing-positions/race"):
        most, target = numbers(r"from 1 to (\d+ to it, never going past \d+)", wording)
        rules = [range(1, most + 1)]
        wins = oracle.judge(oracle.take_away(rules), misere="loses" in wording)
        assert_marks(part, product(range(12)), [(take,) for _, take in takes((target,), wins, rules)])


def test_who_wins_at_nim_is_evenly_split():
    answers = Counter(parts[1].key.value for _, parts in printed("nim-sum/who-wins", 40))
    assert answers == {True: 20, False: 20}


@pytest.mark.parametrize(("card", "misere"), [("nim-sum", False), ("misere-nim", True)])
def test_every_winning_nim_move_is_accepted_and_no_other(card, misere):
    wins = oracle.judge(oracle.nim, misere)
    for wording, (part,) in printed(f"{card}/winning-move"):
        piles = numbers(r"hold (.*?) objects", wording)
        tried = [*product(range(len(piles) + 2), range(-1, max(piles) + 2)), (1,), (1, 1, 1)]
        assert_marks(part, tried, takes(piles, wins))


def test_the_moves_to_tick_are_all_the_winning_moves():
    wins, counts = oracle.judge(oracle.nim), set()
    for wording, (part,) in printed("nim-sum/every-winning-move", 12):
        piles = numbers(r"piles of (.*?) objects", wording)
        offered = {numbers("Take (.*)", choice.text): choice.letter for choice in part.choices}
        letters = [offered[take, piles[pile - 1]] for pile, take in takes(piles, wins)]
        assert part.mark(" ".join(letters) or "none").verdict == "right"
        counts.add(len(letters))
    assert counts == {0, 1, 3}


def test_a_wrong_nim_sum_is_carried_to_who_wins():
    for _, (total, winner) in printed("nim-sum/who-wins", 4):
        slip, follows = ("0", "no") if total.key.value else ("6", "yes")
        assert winner.mark(follows).verdict == "wrong"
        assert winner.mark(follows, {"sum": slip}).verdict == "right"


def test_a_wrong_grundy_value_is_carried_to_the_move():
    for wording, (_, move) in printed("kayles/winning-move", 10):
        *shorter, _ = sorted(numbers(r"rows of (.*?), numbered", wording))
        values = numbers(r"Grundy values (.*?), in that order", wording)
        cancelling = str(reduce(xor, (values[row - 1] for row in shorter)))
        assert move.mark("impossible", {"value": cancelling}).verdict == "right"
    for _, (_, move, count) in printed("sprague-grundy/sum-of-games", 4):
        assert move.mark("impossible", {"value": "0"}).verdict == "right"
        assert count.mark("0", {"value": "0"}).verdict == "right"


def test_a_sum_of_games_is_marked_as_the_whole_game_plays():
    for wording, (value, move, count) in printed("sprague-grundy/sum-of-games", 12):
        rows = [numbers(rf"\| {pile} +\|(.*)", wording) for pile in (1, 2, 3)]
        piles, rules = tuple(row[0] for row in rows), [rows[0][1:], rows[1][1:], range(1, 20)]
        winning = takes(piles, oracle.judge(oracle.take_away(rules)), rules)
        assert value.key.value == oracle.equivalent_pile(oracle.take_away(rules))(piles)
        assert_marks(move, product(range(5), range(12)), winning)
        assert count.key.value == len(winning)


def test_every_winning_kayles_move_is_accepted_and_no_other():
    judges = {code: oracle.judge(oracle.octal(code)) for code in ("0.07", "0.77")}
    for wording, (_, part) in printed("kayles/winning-move"):
        code = "0.07" if "Dawson" in wording else "0.77"
        line = ".".join("i" * size for size in numbers(r"rows of (.*?), numbered", wording))
        winning = [
            tuple(line[:place].count("i") for place in range(first, last + 1))
            for first, last, after in oracle.knocked_down(code, line)
            if not judges[code](after)
        ]
        tried = [tuple(range(first, first + many)) for first in range(23) for many in (1, 2, 3)]
        # 12 may be pins 1 and 2 with no comma, so it is unclear where those win.
        doubtful = [(pin,) for pin in range(10, 23) if tuple(sorted(set(divmod(pin, 10)))) in winning]
        tried = [pins for pins in tried if pins not in doubtful]
        assert_marks(part, tried, winning + [pins[::-1] for pins in winning])


def test_every_winning_staircase_move_is_accepted_and_no_other():
    wins = oracle.judge(oracle.staircase)
    made = [
        (numbers(r"hold (.*?) coins", text), part)
        for text, (part,) in printed("staircase-nim/winning-move", 60)
    ]
    small = [(coins, part) for coins, part in made if len(coins) == 4 and sum(coins) <= 15]
    assert len(small) >= 5
    for coins, part in small:
        legal = [(step, moved) for step, on in enumerate(coins, 1) for moved in range(1, on + 1)]
        winning = [move for move in legal if not wins(oracle.moved_down(coins, *move))]
        assert_marks(part, product(range(6), range(9)), winning)


def test_every_winning_wythoff_move_is_accepted_and_no_other():
    wins = oracle.judge(oracle.wythoff)
    for wording, (part,) in printed("wythoff/winning-move", 5):
        a, b = numbers(r"holds (\d+) objects", wording) + numbers(r"pile 2 holds (\d+)", wording)
        winning = [(a - x, b - y) for x, y in oracle.wythoff((a, b)) if not wins((x, y))]
        assert_marks(part, product(range(a + 2), range(b + 2)), winning)


def test_every_winning_fibonacci_take_is_accepted_and_no_other():
    wins = oracle.judge(oracle.fibonacci_nim)
    for wording, (part,) in printed("fibonacci-nim/winning-move", 40):
        *last, left = numbers(r"(just taken \d+, leaving \d+|holds \d+)", wording)
        most = 2 * last[0] if last else left - 1
        winning = [(take,) for take in range(1, most + 1) if not wins((left - take, 2 * take))]
        assert_marks(part, product(range(left + 2)), winning)


def test_only_the_central_domino_sets_up_copying():
    for wording, (winner, opening, _) in printed("symmetry-strategy/who-wins"):
        rows, columns = numbers(r"empty board of (.*?) columns", wording)
        number = {square: at for at, square in enumerate(product(range(rows), range(columns)), 1)}
        dominoes = oracle.dominoes(number)
        central = [(a, b) for a, b in dominoes if (a[0] + b[0], a[1] + b[1]) == (rows - 1, columns - 1)]
        assert winner.key.text == ("the first player" if central else "the second player")
        tried, right = ([(number[a], number[b]) for a, b in each] for each in (dominoes, central))
        assert_marks(opening, tried, right)


def test_every_winning_domino_is_accepted_and_no_other():
    wins = oracle.judge(oracle.cram)
    for wording, (part,) in printed("symmetry-strategy/winning-domino", 5):
        rows, columns = numbers(r"A grid of (.*?) columns", wording)
        shown = numbers(r"(Row 1: .*?) A frame", re.sub(r"Row [2-9]", "", wording))[1:]
        number = {divmod(square - 1, columns): square for square in shown}
        free = frozenset(number)
        winning = [(number[a], number[b]) for a, b in oracle.dominoes(free) if not wins(free - {a, b})]
        assert_marks(part, combinations(range(1, rows * columns + 1), 2), winning)


def test_the_misere_kayles_example_among_the_facts_is_true():
    value, wins = oracle.equivalent_pile(oracle.octal("0.77")), oracle.judge(oracle.octal("0.77"), True)
    assert (value("i" * 4), value("i" * 8)) == (1, 1)
    assert (wins("i" * 4), wins("i" * 8)) == (False, True)
