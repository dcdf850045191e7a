"""A card's equations, and which of them settle a given name."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations

from quizgen.core.errors import LimitError, QuizgenError, excerpt, suggest
from quizgen.core.limits import EQUATION_CHARACTERS, spend
from quizgen.core.source import Source
from quizgen.core.values import Number
from quizgen.language.builtins.maths import is_integer
from quizgen.language.evaluate import CONSTANTS
from quizgen.language.printing import LatexPrinter
from quizgen.language.problem import Equation, Problem
from quizgen.language.scope import Names, Run
from quizgen.language.syntax import outside_brackets, parse

ASSUMPTIONS: dict[str, Callable[[Number], bool]] = {
    "real": lambda x: True,
    "positive": lambda x: x > 0,
    "negative": lambda x: x < 0,
    "nonnegative": lambda x: x >= 0,
    "nonpositive": lambda x: x <= 0,
    "nonzero": lambda x: x != 0,
    "probability": lambda x: 0 <= x <= 1,
    "integer": is_integer,
    "even": lambda x: is_integer(x) and x % 2 == 0,
    "odd": lambda x: is_integer(x) and x % 2 == 1,
}


def parse_equation(source: Source) -> Equation:
    if len(source.text) > EQUATION_CHARACTERS:
        cause = f"An equation passes the limit of {EQUATION_CHARACTERS:,} characters."
        raise LimitError(cause, "Split it into a list of equations.")
    signs = list(outside_brackets(source.text, r"(?<![<>!=])==?(?!=)"))
    if len(signs) != 1:
        mend = "Write one `=`, as in `y = 2*x`. Use a list for several equations, or `display` for LaTeX."
        raise QuizgenError(f"`{excerpt(source.text)}` is not an equation.", mend)
    return Equation(source, parse(source.text[: signs[0].start()]), parse(source.text[signs[0].end() :]))


@dataclass(frozen=True)
class Formula:
    equations: tuple[Equation, ...]
    symbols: Mapping[str, str]  # LaTeX by name
    assumed: Mapping[str, tuple[str, ...]]
    is_whole: bool = True  # false if an equation had a fault, which `solve` then need not report again

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for equation in self.equations for name in equation.names))

    def latex(self) -> list[str]:
        return [equation.latex(LatexPrinter(self.symbols)) for equation in self.equations]

    def compile(
        self, function: str, target: str, overridden: set[str], names: Names
    ) -> tuple[list[str], Run]:
        """The names that `solve(target)` or `working(target)` needs, and what to run with their values."""
        if not self.is_whole:
            return [], lambda scope, given: None
        problem = self._without_unknowns(target, overridden, names) or self._problem(
            target, overridden, names
        )
        return problem.givens, problem.solve if function == "solve" else problem.working

    def _without_unknowns(self, target: str, overridden: set[str], names: Names) -> Problem | None:
        """The problem, if the equations settle the question's unknowns too, as two do x and y."""
        if names.letters:
            with suppress(QuizgenError):
                return self._problem(
                    target, overridden, replace(names, unsolved=names.unsolved | {*names.letters.unknowns})
                )
        return None

    def _problem(self, target: str, overridden: set[str], names: Names) -> Problem:
        """How to find `target` from the values that `names` offers."""
        for name in sorted({target, *overridden} - set(self.names)):
            mend = suggest(name, self.names, f"Its names are {', '.join(self.names)}.")
            raise QuizgenError(f"`{name}` is not in the card's formula.", mend)
        if target in overridden:
            raise QuizgenError(f"`{target}` is both sought and given.", f"Remove `{target}=…`.")
        known = ((names.values - names.unsolved) | names.local | overridden) - {target}
        free = set(self.names) - known - ({"pi", *CONSTANTS} - {target})
        solving = self._fewest_equations(target, free)
        unknowns = sorted(free.intersection(name for equation in solving for name in equation.names))
        # Any other equation in those unknowns alone must hold too, and may tell two roots apart.
        binding = [e for e in self.equations if (own := free.intersection(e.names)) and own <= set(unknowns)]
        needed = known.intersection(name for equation in binding for name in equation.names)
        givens = [name for name in self.names if name in needed]
        tests = {n: {word: ASSUMPTIONS[word] for word in self.assumed.get(n, ())} for n in unknowns}
        return Problem(target, givens, solving, binding, tests, self.symbols, names)

    def _fewest_equations(self, target: str, free: set[str]) -> list[Equation]:
        useful = [equation for equation in self.equations if free.intersection(equation.names)]
        # An equation that already gives the target is tried first.
        useful.sort(key=lambda equation: equation.side_giving(target) is None)
        for count in range(1, len(useful) + 1):
            for chosen in combinations(useful, count):
                spend(sum(len(equation.names) for equation in chosen))
                unknowns = free.intersection(name for equation in chosen for name in equation.names)
                if target in unknowns and len(unknowns) == count:
                    return [equation for equation in self.equations if equation in chosen]
        missing = ", ".join(f"`{name}`" for name in sorted(free - {target}))
        cause = f"The formula cannot give `{target}` without a value for {missing}."
        raise QuizgenError(cause, f"Define them under `let`, or give them as in `solve({target}, x=1)`.")
