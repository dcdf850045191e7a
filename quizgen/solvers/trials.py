"""Independent trials with equally likely outcomes, such as tosses of a coin or rolls of a die."""

from fractions import Fraction

from quizgen.core.arguments import Rational, refuse, whole, word
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest

_LONGEST_PATTERN = 100


@solver
def distinct_chances(outcomes: int, trials: int) -> list[Rational]:
    """The chances of seeing exactly 0, 1, … `trials` different results in `trials` independent trials, each
    with `outcomes` equally likely results. The last is the chance of no repeat, as in the birthday problem.
    """
    outcomes, trials = whole("outcomes", outcomes, 1, 10_000), whole("trials", trials, 0, 400)
    spend(30 + 10 * trials**2)
    ways = [1]  # the sequences so far, by how many different results they hold
    for _ in range(trials):
        after = [0] * (len(ways) + 1)
        for seen, sequences in enumerate(ways):
            after[seen] += sequences * seen
            after[seen + 1] += sequences * (outcomes - seen)
        ways = after
    return [simplest(Fraction(sequences, outcomes**trials)) for sequences in ways]


@solver
def pattern_wait(pattern: str, outcomes: int = 2) -> int:
    """The expected number of trials until the latest results spell `pattern`, such as "HTH" or "66". Each
    trial has `outcomes` equally likely results, and each character stands for one of them.
    """
    pattern, outcomes = word("pattern", pattern), whole("outcomes", outcomes, 1, 10_000)
    if len(pattern) > _LONGEST_PATTERN or len(set(pattern)) > outcomes:
        refuse("pattern", f"up to {_LONGEST_PATTERN} characters, of at most {outcomes} kinds", pattern)
    spend(10 * len(pattern))
    overlaps = [size for size in range(1, len(pattern) + 1) if pattern.endswith(pattern[:size])]
    return sum(outcomes**size for size in overlaps)
