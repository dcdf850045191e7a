"""Marking against sympy, which it does not use: seeded formulas are rewritten, and perturbed."""

import sympy

from quizgen.answers.form import Style
from quizgen.answers.key import Key
from quizgen.answers.kinds import kind_for
from quizgen.core.values import Letters
from quizgen.language.symbolic.formulas import read
from tests.fuzz.chance import cases

x, y = sympy.symbols("x y", real=True)
LETTERS = Letters(("x", "y"))
FUNCTIONS = [sympy.sin, sympy.cos, sympy.tanh, sympy.exp, sympy.atan, sympy.Abs, sympy.sqrt, sympy.log]
REWRITINGS = [sympy.expand, sympy.factor, sympy.together, sympy.expand_trig, lambda f: f.rewrite(sympy.tanh)]


def spelt(formula):
    return str(formula.replace(sympy.E, sympy.Symbol("exp(1)"))).replace("Abs", "abs")


def verdict(answer, response, **style):
    value = read(answer if isinstance(answer, str) else spelt(answer), LETTERS)
    kind = kind_for(Style(**{"kind": "expression", **style}, letters=LETTERS), value)
    return (
        Key(kind, kind.as_key(value)).mark(response if isinstance(response, str) else spelt(response)).verdict
    )


def polynomial(chance, letters=(x, y), terms=3):
    powers = [1, *letters, *(a * b for a in letters for b in letters)]
    return sum(
        chance.choice([-5, -3, -2, -1, 1, 2, 3, 4]) * each
        for each in chance.sample(sorted(set(powers), key=str), terms)
    )


def formula(chance, letters=(x, y)):
    """It has real values wherever its roots and logarithms have."""
    inner = chance.choice(FUNCTIONS)(chance.randint(1, 3) * chance.choice(letters) + chance.randint(0, 2))
    one, other = polynomial(chance, letters, 2), polynomial(chance, letters, 2)
    return chance.choice(
        [one * (inner + other), (inner + one) ** 2, inner / one + 1 / other, one / (inner**2 + 1)]
    )


def rewritten(chance):
    original = formula(chance)
    return original, chance.choice(REWRITINGS)(original)


def perturbed(chance):
    original, other = rewritten(chance)
    number = chance.choice(sorted(other.atoms(sympy.Integer) | {sympy.Integer(1)}))
    changes = [
        other.xreplace({number: number + 1}),
        other + x / 10**40,
        -other,
        other * (1 + sympy.exp(-150)),
    ]
    return original, chance.choice(changes)


def differs(one, other):
    return abs((one - other).evalf(100, subs={x: sympy.Rational(7, 10), y: sympy.Rational(13, 10)})) > 1e-90


def test_a_rewritten_formula_stays_right():
    assert [pair for pair in cases(60, rewritten) if verdict(*pair) != "right"] == []


def test_a_perturbed_formula_goes_wrong():
    pairs = [
        pair for pair in cases(60, perturbed) if not pair[1].has(sympy.zoo, sympy.nan) and differs(*pair)
    ]
    assert len(pairs) > 40
    assert [pair for pair in pairs if verdict(*pair) != "wrong"] == []


def in_x(chance):
    return formula(chance, (x,)), chance.choice(REWRITINGS), chance.randint(1, 9)


def test_an_antiderivative_may_gain_a_constant_and_an_equation_a_factor():
    for f, rewrite, k in cases(20, in_x):
        assert verdict(f, f"{spelt(rewrite(f + k))} + C", kind="antiderivative") == "right", f
        assert verdict(f, f + x / 10**k, kind="antiderivative") == "wrong", f
        line = f"equation(y, {spelt(f)})"
        assert verdict(line, f"{spelt(rewrite(k * f))} - {k}y = 0", kind="equation") == "right", f
        assert verdict(line, f"{k + 1}y = {spelt(f)}", kind="equation") == "wrong", f


def product(chance):
    return [polynomial(chance, terms=chance.randint(2, 3)) for _ in range(chance.randint(2, 3))]


def test_a_product_is_factored_just_when_sympy_can_split_no_factor():
    seen = set()
    for factors in cases(50, product):
        splits = [sympy.factor_list(each) for each in factors]
        is_factored = all(
            abs(number) == 1 and [power for _, power in primes] == [1] for number, primes in splits
        )
        whole, typed = sympy.expand(sympy.prod(factors)), "".join(f"({each})" for each in factors)
        seen.add(is_factored)
        assert verdict(whole, typed, forms=("factored",)) == ("right" if is_factored else "wrong"), typed
        assert [verdict(whole, each, forms=("expanded",)) for each in (typed, f"{whole} + 0")] == [
            "wrong",
            "right",
        ]
    assert seen == {True, False}


def test_a_fraction_is_in_lowest_terms_just_when_sympy_finds_no_common_factor():
    seen = set()
    for first, second, *common in cases(50, product):
        top, bottom = (sympy.expand(each * sympy.prod(common)) for each in (first, second))
        is_lowest = sympy.gcd(top, bottom) in (1, -1)
        seen.add(is_lowest)
        found = verdict(sympy.cancel(top / bottom), f"({top})/({bottom})", forms=("lowest-terms",))
        assert found == ("right" if is_lowest else "wrong"), (top, bottom)
    assert seen == {True, False}
