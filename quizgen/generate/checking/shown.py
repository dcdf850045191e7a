"""A formula in the wording that would be marked right if a student only copied it."""

from collections import defaultdict

from quizgen.answers.distractors import leaves
from quizgen.core.errors import Fault, excerpt
from quizgen.core.limits import Budget
from quizgen.core.values import Symbolic, Value
from quizgen.generate.checking.keys import formulas_in
from quizgen.generate.checking.report import Findings
from quizgen.generate.variant import Variant
from quizgen.language.scope import Scope
from quizgen.library.model import Question
from quizgen.text.templating.template import Template
from quizgen.text.writers.typed_maths import as_typed

_IDLE_SHARE = 1 / 10  # of variants that may show the key itself, as "Factorise x²" does


class ShownChecker:
    def __init__(self, question: Question, findings: Findings) -> None:
        self._question, self._findings = question, findings
        self._seen = 0
        self._idle: dict[int, list[tuple[str, Scope]]] = defaultdict(list)  # by the part's place

    def see(self, scope: Scope, variant: Variant) -> None:
        self._seen += 1
        for at, (recipe, part) in enumerate(zip(self._question.parts, variant.parts, strict=True)):
            if not part.key.kind.style.letters or part.choices:
                continue
            shown = [
                text for each in (self._question.ask, recipe.ask) if each for text in _shown(each, scope)
            ]
            copied = [text for text in dict.fromkeys(shown) if part.mark(text).verdict == "right"]
            if part.key.text in copied:
                self._idle[at].append((part.key.text, scope))
            elif copied:
                mend = (
                    "Say with `form` how the answer must be written, or rule out such draws with `require`."
                )
                self._warn(at, copied[0], mend, scope)

    def finish(self) -> None:
        for at, variants in self._idle.items():
            for text, scope in variants if len(variants) > _IDLE_SHARE * self._seen else ():
                self._warn(
                    at, text, "Change `ask` or `answer`, or rule out such draws with `require`.", scope
                )

    def _warn(self, at: int, text: str, mend: str, scope: Scope) -> None:
        cause = f"The formula {excerpt(text)} is shown in `ask`, and would itself be marked right."
        self._findings.warning("shown-is-right", Fault(cause, mend, self._question.parts[at].place), scope)


def _shown(wording: Template, scope: Scope) -> list[str]:
    """Its formulas as they would be typed. A lone letter or whole number, as in "in terms of x", is none."""
    values: list[Value] = []
    with Budget():
        document = wording.render(scope, lambda _, value: values.append(value))
    texts = [each.typed for each in leaves(values) if isinstance(each, Symbolic)]
    texts += [as_typed(each.latex).strip() for each in formulas_in(document)]
    return [
        text for text in texts if not (text.isalpha() and len(text) == 1) and not text.lstrip("-").isdecimal()
    ]
