"""Making variants of questions in algebra, beside the shipped question on pot odds."""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import quizgen
from benchmarks.processes import quizgen_cost
from quizgen.generate.sequence import variants
from quizgen.language.algebra.process import stop_sympy

COUNT, ROUNDS = 100, 5
POT_ODDS = "pot-odds/equity-needed"
POT_ODDS_FILE = next(Path(__file__).parents[1].glob("cards/*/*pot-odds.yaml"))
CARD = r"""
id: calculus
title: Calculus
questions:
  - id: product-rule
    unknowns: x
    let: {a: 'integer(2, 30)', n: 'integer(2, 7)', k: 'integer(2, 9)', u: a*x**n, v: exp(k*x)}
    ask: Differentiate $<<u*v>>$.
    answer: diff(u*v, x)
    verify: answer == a*x**(n - 1)*(n + k*x)*exp(k*x)
    mistakes:
      - {value: 'diff(u, x)*diff(v, x)', why: Differentiate one factor at a time.}
    solution: $(uv)' = <<diff(u, x)>> \cdot <<v>> + <<u>> \cdot <<diff(v, x)>> = <<answer>>$
  - id: by-parts
    unknowns: x
    let: {a: 'integer(2, 30)', b: 'integer(1, 9)', k: 'integer(2, 9)', f: (a*x + b)*sin(k*x)}
    ask: Find $\int <<f>>\,dx$.
    answer: integral(f, x)
    as: antiderivative
    verify: diff(answer, x) == f
  - id: area
    unknowns: x
    let: {a: 'integer(1, 30)', b: 'integer(-9, 9)', end: 'integer(1, 5)', f: a*x**2 + b*x + 1}
    ask: Find $\int_0^{<<end>>} <<f>>\,dx$.
    answer: integral(f, x, 0, end)
    verify: answer == a*end**3/3 + b*end**2/2 + end
  - id: factor-by-sympy
    unknowns: x
    let: {a: 'integer(1, 9)', p: 'integer(-9, 9)', q: 'integer(p, 9)', f: expand(a*(x - p)*(x - q))}
    ask: Factorise $<<f>>$.
    answer: factor(f)
  - id: simplify-by-sympy
    unknowns: x
    let: {a: 'integer(1, 30)', b: 'integer(1, 30)', f: (x + a)/sqrt(x**2 + b)}
    ask: Differentiate $<<f>>$.
    answer: simplify(diff(f, x))
  - id: integral-by-sympy
    unknowns: x
    let: {p: 'integer(-30, 0)', q: 'integer(1, 30)', f: 1/((x - p)*(x - q))}
    ask: Find $\int <<f>>\,dx$.
    answer: integral(f, x)
    as: antiderivative
"""


def processor_seconds():
    """Of this process and of sympy's, which counts only once it has ended."""
    stop_sympy()
    return sum(os.times()[:4])


def seconds_for(question, seed):
    started = processor_seconds()
    assert len(variants(question, str(seed), COUNT)) == COUNT
    return processor_seconds() - started


def command_seconds(*arguments):
    return quizgen_cost("generate", *arguments, "--count", str(COUNT), "--seed", "1", "--json").cpu


def report(question, file, pot_odds):
    """Pot odds and the question take turns. Each round has a new seed, so little comes from a cache."""
    rounds = [
        (
            seconds_for(question, seed),
            median(seconds_for(pot_odds, f"{seed}-{again}") for again in range(3)),
            command_seconds(str(file), "--only", question.full_id),
            command_seconds(str(POT_ODDS_FILE), "--only", POT_ODDS),
        )
        for seed in range(1 if question.id.endswith("sympy") else ROUNDS)
    ]
    inside, pot_inside, whole, pot_whole = map(median, zip(*rounds, strict=True))
    print(f"{question.id}:")
    print(f"  the variants alone: {inside:.2f} s against {pot_inside:.2f} s, {inside / pot_inside:.1f}×")
    print(f"  the whole command: {whole:.2f} s against {pot_whole:.2f} s, {whole / pot_whole:.1f}×")


def main():
    [pot_odds] = [
        question for question in quizgen.load(POT_ODDS_FILE).questions if question.full_id == POT_ODDS
    ]
    seconds_for(pot_odds, "to load what it needs")
    print(f"{COUNT} variants of each question, against {POT_ODDS} in processor time (target: at most 5×)")
    with TemporaryDirectory() as folder:
        file = Path(folder, "calculus.yaml")
        file.write_text(CARD, encoding="utf-8")
        for question in quizgen.load(file).questions:
            report(question, file, pot_odds)


if __name__ == "__main__":
    main()
