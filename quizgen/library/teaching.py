"""A card's `teach`: a short lesson, whose numbers are computed and verified as a question's are."""

from collections.abc import Mapping
from dataclasses import dataclass

from quizgen.core.errors import Faults, QuizgenError
from quizgen.core.limits import Budget
from quizgen.language.definitions import define
from quizgen.language.evaluate import Expression
from quizgen.language.formula import Formula
from quizgen.language.scope import Definitions, Scope
from quizgen.library.model import Teaching
from quizgen.library.schema import Fields
from quizgen.library.unknowns import read_letters
from quizgen.text.templating.markdown import ReadImage
from quizgen.text.templating.template import Template


@dataclass(frozen=True)
class TeachingReader:
    fields: Fields
    formula: Formula | None
    symbols: Mapping[str, Fields]
    read_image: ReadImage

    def read(self) -> Teaching:
        """The text with its numbers put in. Faults in compiling are raised together."""
        with Budget():
            let, conditions, text = self._compiled()
            scope = Scope(let)
            for condition in conditions:
                if not condition.holds(scope):
                    cause = f"`verify` failed: `{condition}`{condition.sides(scope)}."
                    mend = "The example and this check disagree. Find which is wrong, and correct it."
                    raise QuizgenError(cause, mend, condition.source.place, kind="verify")
            return Teaching(text.render(scope), text, tuple(conditions))

    def _compiled(self) -> tuple[Definitions, list[Expression], Template]:
        fields, faults = self.fields, Faults()
        let = define(fields.get("let", {}), self.formula, faults, read_letters(fields, self.symbols, faults))
        for name in let.drawn:
            cause = f"`{name}` draws at random, but `teach` has one fixed example."
            faults.add(cause, "Give it a number.", let.values[name].source.place)
        conditions = []
        for source in fields.get("verify", []):
            with faults.gather():
                conditions.append(Expression(source, let.names))
        with faults.gather():
            text = Template(fields["text"], let.names, self.read_image)
        faults.raise_any()
        return let, conditions, text
