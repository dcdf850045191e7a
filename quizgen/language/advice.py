"""What to tell an author about a name or a function that does not exist."""

from collections.abc import Iterable

from quizgen.core.errors import suggest
from quizgen.core.source import Source
from quizgen.language.scope import Names

# For these, the nearest name by spelling is another function, and would give a wrong key.
_WRITTEN_AS = {
    "log10 lg": "log(x, 10)",
    "log2": "log(x, 2)",
    "log1p": "log(1 + x)",
    "expm1": "exp(x) - 1",
    "exp2": "2**x",
    "pow power": "a ** b",
    "cbrt": "x ** (1/3)",
    "sqr square": "x**2",
    "hypot": "sqrt(x**2 + y**2)",
    "asinh arcsinh": "log(x + sqrt(x**2 + 1))",
    "acosh arccosh": "log(x + sqrt(x**2 - 1))",
    "atanh arctanh": "log((1 + x)/(1 - x))/2",
    "sind": "sin(x*pi/180)",
    "cosd": "cos(x*pi/180)",
    "tand": "tan(x*pi/180)",
    "sinc": "sin(x)/x",
    "atan2 arctan2": "2*atan(y/(sqrt(x**2 + y**2) + x))",
    "cosec": "csc(x)",
    "sech": "1/cosh(x)",
    "csch": "1/sinh(x)",
    "coth": "1/tanh(x)",
    "derivative differentiate": "diff(f, x)",
    "integrate": "integral(f, x)",
    "subs substitute": "at(f, x=2)",
    "factorise factorize": "factor(f)",
    "eq": "equation(left, right)",
    "radians": "x*pi/180",
    "degrees": "x*180/pi",
    "erfc": "1 - erf(x)",
    "mod": "a % b",
    "trunc": "int(x)",
    "str": "text(x)",
    "avg average": "mean(xs)",
    "var": "variance(xs)",
    "pvariance": "variance(xs, population=true)",
    "std sd stddev": "stdev(xs)",
    "pstdev": "stdev(xs, population=true)",
    "fact": "factorial(n)",
    "cumsum": "accumulate(xs)",
    "argmax": "index(xs, max(xs))",
    "argmin": "index(xs, min(xs))",
    "randint": "integer(low, high)",
    "choice": "one_of(items)",
    "choose ncr": "binomial(n, k)",
    "npr": "perm(n, k)",
}
_FUNCTION_MENDS = {
    name: f"Write `{meant}`." for names, meant in _WRITTEN_AS.items() for name in names.split()
}
_NAME_MENDS = {
    "e": "For Euler's number write `exp(1)`, and `exp(x)` for its powers. Or define `e` under `let`.",
    "π": "Write `pi`.",
    **dict.fromkeys(("Pi", "PI"), "Write `pi`."),
    **dict.fromkeys(("null", "nil", "impossible"), 'Write `none`, which prints as "impossible".'),
    **dict.fromkeys(
        ("inf", "infinity", "oo"), "There is no infinity. In a `range`, `none` leaves an end open."
    ),
}


def for_unknown_function(name: str, names: Names, functions: Iterable[str]) -> str:
    if name in names.values | names.local:
        return f"To multiply, write `{name}*(…)`."
    otherwise = "`quizgen list --functions` shows them all. Define your own under `let`, or with `--plugin`."
    return _FUNCTION_MENDS.get(name.lower()) or suggest(name, [*functions, *names.functions], otherwise)


def for_unknown_name(name: str, names: Names, source: Source, *, is_function: bool) -> str:
    """`source` is the expression that uses the name. It has no `raw` lines if it stands in a text."""
    known = names.values | names.local
    if name in _NAME_MENDS and name.casefold() not in map(str.casefold, known):
        return _NAME_MENDS[name]
    otherwise = "Define it under `let`."
    if is_function:
        otherwise = f"It is a function: call it, as in `{name}(…)`. Or define it under `let`."
    elif len(name) > 1 and set(name) <= known:
        otherwise = f"For a product write `{'*'.join(name)}`. Or define it under `let`."
    elif source.raw and source.text.strip() == name:
        otherwise += f" For the word itself write '\"{name}\"': YAML's quotes make no string."
    elif source.raw and name.isalpha() and len(name) > 1:
        otherwise += f' For the word itself write `"{name}"`.'
    return suggest(name, known | names.words, otherwise)
