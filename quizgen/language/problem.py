"""Finding one name of a formula: rearranged once, then evaluated for each variant."""

import ast
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from quizgen.core.errors import RULE_OUT, LimitError, NotRealError, QuizgenError, UndefinedError, excerpt
from quizgen.core.source import Source
from quizgen.core.values import Irrational, Latex, Number, Symbolic, Value, describe, is_number, quote
from quizgen.language import spelling
from quizgen.language.algebra.rearrange import Substitution, rearranged
from quizgen.language.evaluate import Expression
from quizgen.language.printing import LatexPrinter
from quizgen.language.results import result_latex, with_power
from quizgen.language.scope import Local, Names, Scope
from quizgen.language.symbolic.equivalence import can_be_equal, can_pass, equal
from quizgen.language.symbolic.numerics import WHOLE
from quizgen.language.syntax import called_name, free_names, parse, tree_size

Root = dict[str, Expression]  # an expression for each unknown
Solved = tuple[Root, Local]  # a root, and the value that it gives each unknown
_ONE_LINE = 85  # characters of LaTeX that still fit a phone's width
_LARGEST_TREE = 200  # nodes
_ARBITRARY = (101, 103)


@dataclass(frozen=True, eq=False)
class Equation:
    source: Source
    left: ast.expr
    right: ast.expr

    @cached_property
    def names(self) -> list[str]:
        return [*free_names(self.left), *free_names(self.right)]

    def side_giving(self, name: str) -> ast.expr | None:
        """The other side, if the name stands alone on one side and nowhere else."""
        if self.names.count(name) == 1:
            for alone, other in ((self.left, self.right), (self.right, self.left)):
                if isinstance(alone, ast.Name) and alone.id == name:
                    return other
        return None

    def latex(self, printer: LatexPrinter, sign: str = "=") -> str:
        return f"{printer.latex(self.left)} {sign} {printer.latex(self.right)}"


class Problem:
    """`solving` are rearranged for the unknowns; each root must then satisfy `binding` and pass `tests`."""

    def __init__(
        self,
        target: str,
        givens: list[str],
        solving: list[Equation],
        binding: list[Equation],
        tests: Mapping[str, Mapping[str, Callable[[Number], bool]]],
        symbols: Mapping[str, str],
        names: Names,
    ) -> None:
        self.target, self.givens = target, givens
        self._places, self._figures = names.places, names.figures
        self._solving, self._tests, self._symbols = solving, tests, symbols
        self._names = Names(functions=names.functions, local=frozenset([*givens, *tests]))
        self._direct = solving[0].side_giving(target) if len(solving) == 1 else None
        sides = {e: [Expression(e.source, self._names, side) for side in (e.left, e.right)] for e in binding}
        self._checks = [sides[e] for e in binding if not (self._direct and e in solving)]
        self._needs_no_test = bool(self._direct) and not (self._checks or any(tests.values()))

    @cached_property
    def _roots(self) -> list[Root]:
        if self._direct:
            return [self._compiled({self.target: self._direct})]
        try:
            return self._rearranged({}, keep_decimals=True)
        except QuizgenError:
            if trees := _by_substitution(self._solving, list(self._tests)):
                return [self._compiled(trees)]
            raise

    def _rearranged(self, given: Local, *, keep_decimals: bool = False) -> list[Root]:
        put_in = Substitution({name: parse(describe(v)) for name, v in given.items() if is_number(v)})
        sides = [(put_in.visit(deepcopy(e.left)), put_in.visit(deepcopy(e.right))) for e in self._solving]
        try:
            roots = rearranged(sides, list(self._tests), keep_decimals=keep_decimals)
        except QuizgenError as error:
            error.locate(self._solving[0].source.place)
            raise
        return [self._compiled(trees) for trees in roots]

    def _compiled(self, trees: Mapping[str, ast.expr]) -> Root:
        return {name: Expression(self._solving[0].source, self._names, tree) for name, tree in trees.items()}

    def solve(self, scope: Scope, given: Local) -> Value:
        if self._needs_no_test:
            return self._roots[0][self.target].evaluate(scope, given)
        return self._only_root(scope, given)[1]

    def working(self, scope: Scope, given: Local) -> Latex:
        root, value = self._only_root(scope, given)
        by_name, tree = LatexPrinter(self._symbols), root[self.target].tree
        exact, rounded = result_latex(value, self._places, self._figures)
        shown = {name: with_power(each) for name, each in given.items()} if self._figures else given
        steps = [by_name.latex(tree), LatexPrinter(self._symbols, shown).latex(tree), exact]
        if "\\sqrt{-1}" in steps[0]:  # a real root by way of complex numbers teaches nothing
            steps = [spelling.latex(value)]
        if isinstance(value, Symbolic):
            steps = _without_lookalikes(steps)
        steps = list(dict.fromkeys(filter(None, steps)))
        lines = [] if self._direct else [equation.latex(by_name, "&=") for equation in self._solving]
        if len("".join(steps)) > _ONE_LINE and len(steps) > 1:
            chain = " \\\\[4pt] &= ".join([steps[0], " = ".join(steps[1:])])
        else:
            chain = " = ".join(steps)
        if rounded:
            chain += f" \\approx {rounded}"
        lines.append(f"{by_name.latex(ast.Name(self.target))} &= {chain}")
        return Latex("\\begin{aligned}" + " \\\\[4pt] ".join(lines) + "\\end{aligned}", display=True)

    def _only_root(self, scope: Scope, given: Local) -> tuple[Root, Value]:
        found: list[tuple[Root, Value]] = []
        rejected: list[str] = []
        for root, values in self._true_roots(scope, given):
            if failed := self._failed_assumption(values):
                rejected.append(failed)
            elif not any(equal(values[self.target], value) for _, value in found):
                found.append((root, values[self.target]))
        if len(found) == 1:
            return found[0]
        if found:
            values_found = excerpt(" and ".join(describe(value) for _, value in found), 200)
            mend = (
                f"Keep one with `assume` (such as `positive`) under `symbols: {self.target}`. If that cannot "
                "tell them apart, write the root as an expression: for an angle, with `asin` or `acos`."
            )
            raise QuizgenError(f"The formula has several roots for `{self.target}`: {values_found}.", mend)
        reason = f" ({'; '.join(rejected)})" if rejected else ""
        cause = f"The formula has no root for `{self.target}` with these values{reason}."
        raise QuizgenError(cause, RULE_OUT)

    def _true_roots(self, scope: Scope, given: Local) -> list[Solved]:
        """The roots that are real and satisfy the formula with these numbers, each with its values."""
        if self._direct:
            [root] = self._roots
            values = {self.target: root[self.target].evaluate(scope, given)}
            return [(root, values)] if self._satisfies(scope, given | values) else []
        found, is_whole = self._evaluated(self._roots, scope, given)
        if not is_whole:  # as when a quadratic's first coefficient is 0: other roots may hold instead
            with _unless_undefined():
                found += self._evaluated(self._rearranged(given), scope, given)[0]
        if found and self._holds_for_any(scope, given | found[0][1]):
            cause = f"The formula has several roots for `{self.target}`"
            raise QuizgenError(f"{cause}: with these values, any number is one.", RULE_OUT)
        return found

    def _evaluated(self, roots: list[Root], scope: Scope, given: Local) -> tuple[list[Solved], bool]:
        """The true ones among these roots, and whether none of them divided by zero."""
        found, is_whole = [], True
        for root in roots:
            with _unless_undefined():
                try:
                    values = {name: _real_value(each, scope, given) for name, each in root.items()}
                except UndefinedError as error:
                    is_whole = is_whole and isinstance(error, NotRealError)
                    continue
                if self._satisfies(scope, given | values):
                    found.append((root, values))
        return found, is_whole

    def _holds_for_any(self, scope: Scope, local: Local) -> bool:
        """Whether any number is a root, as of `a*x = 0` when a is 0. Two unlikely numbers stand for all."""
        if not isinstance(local[self.target], Irrational):
            with suppress(QuizgenError):
                return all(self._satisfies(scope, local | {self.target: other}) for other in _ARBITRARY)
        return False

    def _satisfies(self, scope: Scope, local: Local) -> bool:
        """Whether these values fit the formula. Squaring and clearing denominators bring in false roots."""
        for left, right in self._checks:  # no generator, as in `containers.comprehend`
            if not can_be_equal(left.evaluate(scope, local), right.evaluate(scope, local)):
                return False
        return True

    def _failed_assumption(self, values: Local) -> str | None:
        for name, value in values.items():
            for word, test in self._tests[name].items():
                if isinstance(value, Symbolic):  # a formula is kept if it can meet the assumption
                    holds = word in WHOLE or can_pass(value, test)
                else:
                    holds = is_number(value) and test(value)
                if not holds:
                    return f"{name} = {quote(value, 40)} fails `assume: {word}`"
        return None


def _without_lookalikes(steps: list[str]) -> list[str]:
    """The last of the steps that differ only in spaces, braces, dots or the order of their signs."""
    signs = ("".join(sorted(re.sub(r"[ {}]|\\cdot", "", step))) for step in steps)
    return list(dict(zip(signs, steps, strict=True)).values())


def _by_substitution(equations: list[Equation], unknowns: list[str]) -> dict[str, ast.expr] | None:
    """A tree for each unknown, if the equations give them one after another, with nothing to rearrange."""
    trees: dict[str, ast.expr] = {}
    for _, name, equation in product(range(len(unknowns)), unknowns, equations):  # a pass for each unknown
        side = None if name in trees else equation.side_giving(name)
        if side and set(unknowns).intersection(free_names(side)) <= trees.keys():
            trees[name] = Substitution(trees).visit(deepcopy(side))
            if tree_size(trees[name]) > _LARGEST_TREE:
                return None
    return trees if len(trees) == len(unknowns) else None


@contextmanager
def _unless_undefined() -> Iterator[None]:
    """Leave the block quietly if it has no result. A limit is still a fault."""
    try:
        yield
    except LimitError:
        raise
    except QuizgenError:
        pass


def _real_value(expression: Expression, scope: Scope, given: Local) -> Value:
    try:
        return expression.evaluate(scope, given)
    except NotRealError:  # a cubic's real roots may pass through complex numbers on the way
        nodes = ast.walk(expression.tree)
        if sum(isinstance(node, ast.Pow) or called_name(node) == "sqrt" for node in nodes) < 2:
            raise
        from quizgen.language.algebra.conversion import through_complex_numbers

        return through_complex_numbers(expression.tree, given)
