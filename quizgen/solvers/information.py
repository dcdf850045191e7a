"""Puzzles about how much a few answers can tell, and about plans agreed in advance."""

from fractions import Fraction

from quizgen.core.arguments import Rational, items, refuse, whole, wholes
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import is_number, simplest


@solver
def questions_needed(cases: int, outcomes: int = 2) -> int:
    """The fewest questions, each with `outcomes` possible answers, that are sure to single out one of
    `cases`, when a question may split the cases in any way.
    """
    cases = whole("cases", cases, 1)
    outcomes = whole("outcomes", outcomes, 2)
    questions = 0
    while outcomes**questions < cases:
        questions += 1
    spend(1 + questions)
    return questions


@solver
def poison_plan_works(bottles: int, plan: list[list[int]]) -> bool:
    """Whether one round of tests is sure to find the one bad bottle. `plan` lists, for each tester, the
    bottles sampled, numbered from 1; a plan that names a bottle that does not exist fails.
    """
    bottles = whole("bottles", bottles, 1, 10_000)
    rows = [items(f"plan[{at}]", row, most=10_000) for at, row in enumerate(items("plan", plan, most=50))]
    spend(sum(map(len, rows)) + bottles * (1 + len(rows)))
    if not all(is_number(bottle) for row in rows for bottle in row):
        refuse("plan", "rows of bottle numbers", plan)
    samples = [set(row) for row in rows]
    shelf = set(range(1, bottles + 1))
    results = {tuple(bad in sample for sample in samples) for bad in shelf}
    return all(sample <= shelf for sample in samples) and len(results) == bottles


@solver
def hat_line_calls(hats: list[int], colours: int) -> list[int]:
    """What each person in a line calls, from the back, when hats are numbered from 0, the first calls the
    total of the hats ahead modulo `colours`, and each of the rest works out their own from the calls.
    """
    colours = whole("colours", colours, 2, 1_000)
    line = wholes("hats", hats, 0, colours - 1, fewest=1)
    spend(len(line) ** 2)
    calls = [sum(line[1:]) % colours]
    for place in range(1, len(line)):
        calls.append((calls[0] - sum(calls[1:]) - sum(line[place + 1 :])) % colours)
    return calls


@solver
def prisoner_boxes_probability(prisoners: int, opens: int) -> Rational:
    """The best chance that every prisoner finds their own number in `opens` boxes: the chance that a random
    permutation has no cycle longer than `opens`.
    """
    prisoners = whole("prisoners", prisoners, 1, 1_000)
    opens = whole("opens", opens, 0, prisoners)
    spend(prisoners * (30 + prisoners // 4))
    # Among n prisoners, the first one's cycle is equally likely to have each length from 1 to n.
    chance, window = [Fraction(1)], Fraction(0)
    for n in range(1, prisoners + 1):
        window += chance[n - 1] - (chance[n - 1 - opens] if n > opens else 0)
        chance.append(window / n)
    return simplest(chance[prisoners])
