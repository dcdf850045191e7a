"""Expressions, compiled once to nested closures and run many times."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache

from quizgen.core.errors import LimitError, QuizgenError, excerpt, faults_at
from quizgen.core.limits import spend, within_budget
from quizgen.core.source import Source
from quizgen.core.values import Matrix, Value, quote
from quizgen.language import advice, arithmetic, calls, matrices, parts
from quizgen.language.builtins.matrices import at_sign
from quizgen.language.containers import Clause, comprehend, indexed, members, sliced
from quizgen.language.scope import Definitions, Local, Names, Run, Scope
from quizgen.language.sizes import dict_key, weighed
from quizgen.language.symbolic import equivalence, formulas
from quizgen.language.syntax import called_name, constant_value, free_names, parse, tree_size

_OPERATORS: dict[type, Callable[[Value, Value], Value]] = {
    ast.Add: arithmetic.add,
    ast.Sub: arithmetic.subtract,
    ast.Mult: arithmetic.multiply,
    ast.Div: arithmetic.divide,
    ast.FloorDiv: arithmetic.floor_divide,
    ast.Mod: arithmetic.remainder,
    ast.Pow: arithmetic.power,
    ast.MatMult: at_sign,
    ast.Eq: arithmetic.ordering(operator.eq, "=="),
    ast.NotEq: arithmetic.ordering(operator.ne, "!="),
    ast.Lt: arithmetic.ordering(operator.lt, "<"),
    ast.LtE: arithmetic.ordering(operator.le, "<="),
    ast.Gt: arithmetic.ordering(operator.gt, ">"),
    ast.GtE: arithmetic.ordering(operator.ge, ">="),
    ast.In: arithmetic.ordering(lambda item, items: item in items, "in"),
    ast.NotIn: arithmetic.ordering(lambda item, items: item not in items, "not in"),
}
# In a question with unknowns. Python's own comparisons are far quicker, so the others keep those.
_WITH_FORMULAS = _OPERATORS | {
    ast.Eq: arithmetic.ordering(equivalence.equal, "=="),
    ast.NotEq: arithmetic.ordering(lambda left, right: not equivalence.equal(left, right), "!="),
    ast.In: arithmetic.ordering(equivalence.is_among, "in"),
    ast.NotIn: arithmetic.ordering(lambda item, items: not equivalence.is_among(item, items), "not in"),
}
_SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"},
    **{ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"},
}
_WORDS = {"true": True, "false": False, "none": None, "yes": True, "no": False}
CONSTANTS = {spell(word): value for word, value in _WORDS.items() for spell in (str, str.title, str.upper)}
_NOTHING: Local = {}
_COMPILE_STEPS, _CHARACTER_STEPS = 300, 25


class Expression:
    """One expression of a card. Its faults carry its place."""

    def __init__(self, source: Source, names: Names, tree: ast.expr | None = None) -> None:
        self.source, self._names = source, names
        with faults_at(source.place):
            spend(_COMPILE_STEPS + _CHARACTER_STEPS * len(source.text))
            is_in_loop = "loop.index" in names.local
            self.tree, self._steps = (tree, tree_size(tree)) if tree else _parsed(source.text, is_in_loop)
            compiler = Compiler(source)
            self._run = compiler.compile(self.tree, names)
        self.uses = compiler.uses
        self.draws = compiler.draws

    def __str__(self) -> str:
        return excerpt(self.source.text, 120)

    def evaluate(self, scope: Scope, local: Local = _NOTHING) -> Value:
        try:
            spend(self._steps)
            return self._run(scope, local)
        except QuizgenError as error:
            if error.faults[0].place is None:
                error.locate(self.source.place)
            raise
        except RecursionError:
            cause = "Names depend on one another past the limit of depth."
            raise LimitError(cause, "Use a function or a list instead.", self.source.place) from None

    def holds(self, scope: Scope, local: Local = _NOTHING) -> bool:
        """The value of a condition. Anything but true or false would pass in silence, so it is refused."""
        value = self.evaluate(scope, local)
        if type(value) is not bool:
            cause = f"`{self}` gives {quote(value, 40)}, not true or false."
            raise QuizgenError(cause, "Make it a comparison, as in `x == y`.", self.source.place)
        return value

    def sides(self, scope: Scope) -> str:
        """For a message about a failed comparison: what its two sides came to."""
        if not (isinstance(self.tree, ast.Compare) and len(self.tree.ops) == 1):
            return ""
        trees = (self.tree.left, self.tree.comparators[0])
        left, right = (quote(Expression(self.source, self._names, tree).evaluate(scope)) for tree in trees)
        return f"; the left is {left} and the right is {right}"


@lru_cache(maxsize=1024)
def _parsed(text: str, is_in_loop: bool) -> tuple[ast.expr, int]:
    """The text's tree and its size. Expressions that are spelt alike share the tree, so never change it."""
    tree = parse(text, loop=is_in_loop)
    return tree, tree_size(tree)


def value_of_text(text: str) -> Value:
    """The value of an expression that belongs to no card."""
    with within_budget():
        return Expression(Source(text), Names()).evaluate(Scope(Definitions()))


class Compiler:
    """Turns a checked tree into a closure, noting the `let` names that it uses and whether it draws."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.uses: set[str] = set()
        self.draws = False

    def compile(self, node: ast.expr, names: Names) -> Run:
        """The closure that the method named after the node's class makes, as in `ast.NodeVisitor`."""
        method: Callable[[ast.expr, Names], Run] = getattr(self, f"_visit_{type(node).__name__}")
        return method(node, names)

    def _visit_Constant(self, node: ast.Constant, names: Names) -> Run:
        value = constant_value(node)
        return lambda scope, local: value

    def _visit_Name(self, node: ast.Name, names: Names) -> Run:
        name = node.id
        if name in names.local:
            return lambda scope, local: local[name]
        if names.letters and name in names.letters.names:
            letter = formulas.letter(name, names.letters)
            return lambda scope, local: letter
        if name in names.values:
            self.uses.add(name)
            return lambda scope, local: scope.values[name] if name in scope.values else scope.get(name)
        if name in CONSTANTS:
            return lambda scope, local: CONSTANTS[name]
        if name == "pi":
            return _pi
        if name in names.words:
            return lambda scope, local: name
        if name == "e" and names.letters:
            return self.compile(parse("exp(1)"), Names())
        raise _unknown_name(name, names, self._source)

    def _visit_List(self, node: ast.List | ast.Tuple, names: Names) -> Run:
        items = [self.compile(item, names) for item in node.elts]
        return lambda scope, local: weighed([item(scope, local) for item in items])

    _visit_Tuple = _visit_List

    def _visit_Dict(self, node: ast.Dict, names: Names) -> Run:
        keys = [self.compile(key, names) for key in node.keys if key]
        pairs = list(zip(keys, [self.compile(value, names) for value in node.values], strict=True))
        return lambda scope, local: weighed({dict_key(k(scope, local)): v(scope, local) for k, v in pairs})

    def _visit_Subscript(self, node: ast.Subscript, names: Names) -> Run:
        whole = self.compile(node.value, names)
        if isinstance(node.slice, ast.Slice):
            ends = (node.slice.lower, node.slice.upper, node.slice.step)
            runs = [self.compile(end or ast.Constant(None), names) for end in ends]
            return lambda scope, local: sliced(whole(scope, local), [run(scope, local) for run in runs])
        index = self.compile(node.slice, names)
        return lambda scope, local: indexed(whole(scope, local), index(scope, local))

    def _visit_Slice(self, node: ast.Slice, names: Names) -> Run:
        mend = "Index one level at a time: `rows[0][1:]`."
        raise QuizgenError("A slice cannot stand beside a comma.", mend)

    def _visit_IfExp(self, node: ast.IfExp, names: Names) -> Run:
        test, then, otherwise = (self.compile(part, names) for part in (node.test, node.body, node.orelse))
        return lambda scope, local: then(scope, local) if test(scope, local) else otherwise(scope, local)

    def _visit_BinOp(self, node: ast.BinOp, names: Names) -> Run:
        apply, sign = _OPERATORS[type(node.op)], _SIGNS.get(type(node.op))
        left, right = self.compile(node.left, names), self.compile(node.right, names)

        def run(scope: Scope, local: Local) -> Value:
            first, second = left(scope, local), right(scope, local)
            if (type(first) is Matrix or type(second) is Matrix) and sign:
                return matrices.combine(sign, first, second)
            return apply(first, second)

        return run

    def _visit_UnaryOp(self, node: ast.UnaryOp, names: Names) -> Run:
        operand = self.compile(node.operand, names)
        if isinstance(node.op, ast.Not):
            return lambda scope, local: not operand(scope, local)
        apply = arithmetic.negative if isinstance(node.op, ast.USub) else _positive

        def run(scope: Scope, local: Local) -> Value:
            value = operand(scope, local)
            return matrices.mapped(apply, value) if type(value) is Matrix else apply(value)

        return run

    def _visit_BoolOp(self, node: ast.BoolOp, names: Names) -> Run:
        operands = [self.compile(operand, names) for operand in node.values]
        decisive = isinstance(node.op, ast.Or)

        def run(scope: Scope, local: Local) -> Value:
            for operand in operands:
                value = operand(scope, local)
                if bool(value) is decisive:
                    break
            return value

        return run

    def _visit_Compare(self, node: ast.Compare, names: Names) -> Run:
        first = self.compile(node.left, names)
        sides = [self.compile(side, names) for side in node.comparators]
        operators = _WITH_FORMULAS if names.letters else _OPERATORS
        links = [(operators[type(sign)], side) for sign, side in zip(node.ops, sides, strict=True)]

        def run(scope: Scope, local: Local) -> bool:
            left = first(scope, local)
            for holds, side in links:
                right = side(scope, local)
                if not holds(left, right):
                    return False
                left = right
            return True

        return run

    def _visit_ListComp(
        self, node: ast.ListComp | ast.GeneratorExp, names: Names, until: bool | None = None
    ) -> Run:
        clauses = []
        for clause in node.generators:
            items = self.compile(clause.iter, names)
            names = names.with_local(*free_names(clause.target))
            _check_target(clause.target)
            conditions = [self.compile(condition, names) for condition in clause.ifs]
            clauses.append(Clause(clause.target, items, conditions))
        return comprehend(clauses, self.compile(node.elt, names), tree_size(node), until)

    _visit_GeneratorExp = _visit_ListComp

    def _visit_DictComp(self, node: ast.DictComp, names: Names) -> Run:
        pairs = self.compile(ast.ListComp(ast.List([node.key, node.value]), node.generators), names)
        return lambda scope, local: {dict_key(k): v for k, v in map(members, members(pairs(scope, local)))}

    def _visit_Call(self, node: ast.Call, names: Names) -> Run:
        name = called_name(node) or ""
        built_in = name not in names.functions and calls.group_of(name)
        if built_in == "formula":
            return self._formula_call(name, node, names)
        if built_in == "part":
            return parts.compile_call(node, names, self.compile)
        if built_in == "draw":
            if names.owner is None:
                raise calls.misplaced_draw(name)
            self.draws = True
        only = node.args[0] if len(node.args) == 1 else None
        if built_in and name in ("any", "all") and isinstance(only, ast.GeneratorExp):
            arguments = [self._visit_ListComp(only, names, until=name == "any")]
        else:
            arguments = [self.compile(argument, names) for argument in node.args]
        run = calls.compile_call(name, arguments, self._keywords(node, names), names)
        if built_in == "maths" and name == "sqrt" and only and names.letters and names.letters.imaginary:
            letters = names.letters
            return lambda scope, local: formulas.complex_root(arguments[0](scope, local), letters)
        return run

    def _keywords(self, node: ast.Call, names: Names) -> Mapping[str, Run]:
        keywords = {keyword.arg or "": self.compile(keyword.value, names) for keyword in node.keywords}
        if len(keywords) < len(node.keywords):
            raise QuizgenError(f"`{excerpt(ast.unparse(node))}` repeats a keyword.", "Give each one once.")
        return keywords

    def _formula_call(self, name: str, node: ast.Call, names: Names) -> Run:
        if names.formula is None:
            raise QuizgenError(f"`{name}` needs the card's `formula`, and there is none.", "Add a `formula`.")
        if len(node.args) != 1 or not isinstance(node.args[0], ast.Name):
            mend = f"Write `{name}(x)`, or `{name}(x, y=2)` to override a value."
            raise QuizgenError(f"`{name}` takes one name from the formula.", mend)
        overrides = self._keywords(node, names)
        needed, finish = names.formula.compile(name, node.args[0].id, set(overrides), names)
        givens = {given: overrides.get(given) or self.compile(ast.Name(given), names) for given in needed}
        return lambda scope, local: finish(scope, {given: run(scope, local) for given, run in givens.items()})


def _positive(value: Value) -> Value:
    return arithmetic.add(0, value)


def _pi(scope: Scope, local: Local) -> Value:
    from quizgen.language.algebra import irrational

    return irrational.pi()


def _check_target(target: ast.expr) -> None:
    if not all(isinstance(node, ast.Name | ast.Tuple | ast.List | ast.Store) for node in ast.walk(target)):
        raise QuizgenError("`for` must be followed by names.", "Write `for x in …` or `for a, b in …`.")


def _unknown_name(name: str, names: Names, source: Source) -> QuizgenError:
    if name in ("answer", "response"):
        where = {
            "answer": "the keys after `answer`, except `ask` and `hint`",
            "response": "`accept`, or in the `when` of a mistake that has no `value`",
        }[name]
        return QuizgenError(f"`{name}` is not known here.", f"Use it only in {where}.")
    spend(50 * len(names.values | names.local | names.words))
    is_function = name in names.functions or calls.group_of(name) is not None
    mend = advice.for_unknown_name(name, names, source, is_function=is_function)
    return QuizgenError(f"The name `{name}` is not defined.", mend)
