"""A question's keys, compiled."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from quizgen.answers.form import Style, Tolerance
from quizgen.answers.kind import Kind
from quizgen.answers.kinds import BY_NAME
from quizgen.answers.statements import TickAll
from quizgen.answers.units.meanings import measure_of
from quizgen.core.errors import Faults, Place
from quizgen.core.source import Source
from quizgen.language.definitions import define
from quizgen.language.evaluate import Expression
from quizgen.language.formula import Formula
from quizgen.language.scope import Definitions, Names
from quizgen.language.syntax import called_name, free_names
from quizgen.library.card_schema import ANSWER_KEYS
from quizgen.library.code_shapes import OneExpression
from quizgen.library.implied import AnswerRecipe, implied_values
from quizgen.library.links import check_asks, with_carries
from quizgen.library.model import Balance, Card, MistakeRecipe, PartRecipe, Question, Recipe
from quizgen.library.options import as_option, read_options, words_among
from quizgen.library.schema import Fields, Text
from quizgen.library.statement_keys import check_statement_keys
from quizgen.library.statements import Statement, Statements
from quizgen.library.unknowns import read_letters
from quizgen.library.yaml_tree import Node
from quizgen.text.templating.markdown import ReadImage
from quizgen.text.templating.template import Template

_UNDERSCORED = re.compile(r"(?<![\w\\`])__\w{1,80}__(?!\w)")  # such as __init__


@dataclass(frozen=True)
class QuestionReader:
    """Compiles all that it can, so that one run finds every fault. What has a fault comes back as None."""

    card: Card
    formula: Formula | None
    read_image: ReadImage
    faults: Faults
    symbols: Mapping[str, Fields]

    def question(self, fields: Fields, *, trusted: bool) -> Question | None:
        """A trusted question is compiled only when it is first used."""
        recipe = None if trusted else self._recipe(fields)
        if not ((recipe or trusted) and "id" in fields):
            return None
        return Question(
            card=self.card,
            id=fields["id"],
            place=fields.place or Place(self.card.source.file),
            level=fields.get("level", 2),
            tags=tuple(dict.fromkeys([*self.card.tags, *fields.get("tags", [])])),
            compile=lambda: self._recipe_or_raise(fields),
            compiled=[recipe] if recipe else [],
        )

    def _recipe_or_raise(self, fields: Fields) -> Recipe:
        reader = replace(self, faults=Faults())
        recipe = reader._recipe(fields)
        reader.faults.raise_any()
        assert recipe
        return recipe

    def _recipe(self, fields: Fields) -> Recipe | None:
        letters = read_letters(fields, self.symbols, self.faults)
        part_ids = tuple(each.get("id", "") for each in fields.get("parts", []))
        let = define(fields.get("let", {}), self.formula, self.faults, letters, part_ids)
        parts = self._parts(fields, let)
        let = replace(let, implied=implied_values(parts))
        parts = with_carries(fields, parts, let, self.faults)
        words = frozenset(word for part in parts for word in words_among(part.options, let))
        names = without_answer = replace(let.names, words=words)
        has_one_value = "parts" not in fields.nodes and not _kind(fields.get("as")).is_text
        if has_one_value and "answer" not in names.values:
            names = names.with_values("answer")
        require = self._expressions(fields.get("require", []), names)
        by, over = (fields.get("balance", {}).get(key) for key in ("by", "over"))
        sorter, classes = self._expression(by, names), self._expression(over, without_answer)
        ask = self._template(fields.get("ask"), let.names)
        if ask:
            check_asks(fields, ask, parts, let, self.faults)
        balance = Balance(sorter, classes) if sorter and classes else None
        return Recipe(let, require, balance, ask, tuple(parts)) if ask and parts else None

    def _parts(self, fields: Fields, let: Definitions) -> list[PartRecipe]:
        if "parts" not in fields.nodes:
            part = self._part(fields, let, is_whole=True)
            return [part] if part else []
        for key in sorted(ANSWER_KEYS.keys() & fields.nodes.keys()):
            cause = f"A question with `parts` has no `{key}` of its own."
            self.faults.add(cause, "Move it into a part.", fields.place_of(key))
        if fields.nodes["parts"].kind == "list" and not 1 <= len(fields.nodes["parts"].children) <= 26:
            self.faults.add("`parts` takes 1 to 26 parts.", "Add or remove some.", fields.place_of("parts"))
        check_unique_ids(fields.get("parts", []), self.faults)
        return [part for each in fields.get("parts", []) if (part := self._part(each, let, is_whole=False))]

    def _part(self, fields: Fields, let: Definitions, *, is_whole: bool) -> PartRecipe | None:
        check_statement_keys(fields, self.faults)
        if not {"answer", "statements"} & fields.nodes.keys():
            mend = "Add `answer:`" + (", `statements:` or `parts:`." if is_whole else " or `statements:`.")
            self.faults.add(f"The {'question' if is_whole else 'part'} has no `answer`.", mend, fields.place)
        style = replace(self._style(fields), letters=let.names.letters)
        options = self._expression(read_options(fields.get("options"), let.names, self.faults), let.names)
        names = replace(let.names, words=words_among(options, let))
        places = _kind(style.kind).working_places(style)
        later = replace(names.with_values("answer"), places=places, figures=style.figures)
        answer: AnswerRecipe | None = self._answer(fields.get("answer"), "answer", style, names, options)
        if "statements" in fields:
            answer = self._statements(fields, names, later, None if is_whole else fields.get("id"))
        solution = fields.get("solution") or _working(answer, let)
        ask = None if is_whole else self._template(fields.get("ask"), names)
        hint, solved = self._template(fields.get("hint"), names), self._template(solution, later)
        instruction = self._template(fields.get("instruction"), names)
        bounds = self._expression(fields.get("range"), later)
        accept = self._expression(fields.get("accept"), later.with_local("response"))
        verify = self._expressions(fields.get("verify", []), later)
        mistakes = [self._mistake(each, style, later, options) for each in fields.get("mistakes", [])]
        if answer is None:
            return None
        return PartRecipe(
            id=None if is_whole else fields.get("id"),
            place=fields.place_of("statements" if "statements" in fields else "answer")
            or Place(self.card.source.file),
            weight=fields.get("weight", 1),
            answer=answer,
            style=style,
            verify=verify,
            mistakes=tuple(filter(None, mistakes)),
            ask=ask,
            instruction=instruction,
            hint=hint,
            solution=solved,
            options=options,
            range=bounds,
            accept=accept,
        )

    def _style(self, fields: Fields) -> Style:
        has_statements = "statements" in fields.nodes  # then the keys beside it are checked already
        if not has_statements and (kind := BY_NAME.get(fields.get("as", ""))):
            self._check_keys(fields, kind)
        tolerance = None
        if text := fields.get("tolerance"):
            is_share = text.endswith("%")
            tolerance = Tolerance(Fraction(text.rstrip(" %")) / (100 if is_share else 1), is_share)
        if "figures" in fields and "places" in fields:
            cause = "`figures` stands in place of `places`, and here are both."
            self.faults.add(cause, "Remove one of them.", fields.place_of("figures"))
        if "units" in fields:
            self._check_unit(fields)
        return Style(
            kind=fields.get("as", TickAll.name if has_statements else None),
            places=fields.get("places"),
            figures=fields.get("figures"),
            unit=fields.get("unit", ""),
            units=fields.get("units"),
            tolerance=tolerance,
            credit=fields.get("credit"),
            forms=tuple(dict.fromkeys(fields.get("form", ()))),
        )

    def _check_unit(self, fields: Fields) -> None:
        if "unit" in fields:
            with self.faults.gather(fields.place_of("unit")):
                measure_of(fields["unit"])
        elif "unit" not in fields.nodes:
            cause = f"`units: {fields['units']}` has no `unit` to convert to."
            self.faults.add(cause, "Add the answer's unit, as in `unit: m/s`.", fields.place_of("units"))

    def _check_keys(self, fields: Fields, kind: type[Kind]) -> None:
        for key in dict.fromkeys(key for each in BY_NAME.values() for key in each.allowed_keys):
            if key in fields and key not in kind.allowed_keys:
                cause = f"`{key}` has no meaning with `as: {kind.name}`."
                self.faults.add(cause, "Remove one of them.", fields.place_of(key))
        for key, example in kind.needed_keys.items():
            if key not in fields.nodes:
                cause = f"`as: {kind.name}` has no `{key}`."
                self.faults.add(cause, f"Add them: `{key}: {example}`.", fields.place_of("as"))

    def _answer(
        self, node: Node | None, key: str, style: Style, names: Names, options: Expression | None
    ) -> Expression | Template | None:
        if node is None:
            return None
        kind = _kind(style.kind)
        if not kind.is_text:
            source = OneExpression().read(node, key, self.faults)
            return self._expression(
                as_option(source, options, names) if source and options else source, names
            )
        if not kind.is_essay and (word := _UNDERSCORED.search(node.source.text)):
            cause = f"Markdown takes the underscores of `{word[0]}` for emphasis, and would drop them."
            mend = "Put the word in backticks, and the whole value in quotes."
            self.faults.add(cause, mend, node.source.place)
        return self._template(Text().read(node, key, self.faults), names)

    def _mistake(
        self, fields: Fields, style: Style, names: Names, options: Expression | None
    ) -> MistakeRecipe | None:
        has_value, credit = "value" in fields.nodes, fields.get("credit", Fraction(0))
        value = self._answer(fields.get("value"), "value", style, names, options)
        why = self._template(fields.get("why"), names)
        when = self._expression(fields.get("when"), names if has_value else names.with_local("response"))
        if not has_value:
            self._check_condition(fields, when)
        return MistakeRecipe(value, why, when, credit) if (value if has_value else when) and why else None

    def _check_condition(self, mistake: Fields, when: Expression | None) -> None:
        if "when" not in mistake.nodes or (when and "response" not in free_names(when.tree)):
            mend = "Add `value:`, what the wrong method gives. Or make `when` a condition on `response`."
            self.faults.add("The mistake has no `value`.", mend, mistake.place)
        elif mistake.get("credit") == 1:
            cause = "A mistake that is a condition cannot earn full credit."
            self.faults.add(
                cause, "Lower `credit`, or put the condition in `accept`.", mistake.place_of("credit")
            )

    def _statements(self, fields: Fields, names: Names, later: Names, part_id: str | None) -> Statements:
        written = []
        for number, each in enumerate(fields["statements"], 1):
            says, holds = self._template(each.get("says"), names), self._expression(each.get("holds"), names)
            why, when = self._template(each.get("why"), later), self._expression(each.get("when"), names)
            if says and holds:
                written.append(Statement(number, says, holds, why, when))
        name = "statements shown" if part_id is None else f"statements shown in {part_id}"
        source, has_one_true = fields.nodes["statements"].source, fields.get("as") == "choice"
        return Statements(source, name, tuple(written), fields.get("show"), has_one_true)

    def _expression(self, source: Source | None, names: Names) -> Expression | None:
        if source:
            with self.faults.gather():
                return Expression(source, names)
        return None

    def _expressions(self, sources: list[Source], names: Names) -> tuple[Expression, ...]:
        return tuple(filter(None, [self._expression(source, names) for source in sources]))

    def _template(self, source: Source | None, names: Names) -> Template | None:
        if source:
            with self.faults.gather():
                return Template(source, names, self.read_image)
        return None


def _kind(name: str | None) -> type[Kind]:
    """The kind that `as` names, or the base of all kinds where the answer's value is to settle it."""
    return BY_NAME.get(name or "", Kind)


def check_unique_ids(records: list[Fields], faults: Faults) -> None:
    first: dict[str, Fields] = {}
    for record in records:
        if "id" in record and first.setdefault(record["id"], record) is not record:
            cause = f"The id `{record['id']}` is repeated (first at {first[record['id']].place_of('id')})."
            faults.add(cause, "Give each its own id.", record.place_of("id"))


def _working(answer: AnswerRecipe | None, let: Definitions) -> Source | None:
    """The solution of an answer that `solve` found, directly or by way of a `let` name."""
    if not isinstance(answer, Expression):
        return None
    can_show_working = not {"solve", "working"} & let.functions.keys()
    pending, workings = [answer.tree], []
    while pending:
        match node := pending.pop():
            case ast.Call() if called_name(node) == "solve" and can_show_working:
                workings.append(f"<<working{ast.unparse(node).removeprefix('solve')}>>")
            case ast.Call():
                pending += node.args[::-1]
            case ast.BinOp():
                pending += [node.right, node.left]
            case ast.Name() if node is answer.tree and node.id in let.values:
                pending.append(let.values[node.id].tree)
    return Source("\n\n".join(dict.fromkeys(workings)), answer.source.place) if workings else None
