"""Every check of one question."""

from collections.abc import Callable, Sequence

from quizgen.answers.kinds import BY_NAME
from quizgen.core.errors import Fault, LimitError, QuizgenError, excerpt
from quizgen.core.values import describe
from quizgen.generate.checking.braces import check_braces, check_plain_texts, check_stray_latex
from quizgen.generate.checking.givens import GivenChecker
from quizgen.generate.checking.keys import KeyChecker
from quizgen.generate.checking.odds import HORIZON, Odds, Served
from quizgen.generate.checking.report import Coverage, Findings, QuestionReport
from quizgen.generate.checking.shown import ShownChecker
from quizgen.generate.checking.space import Space, explore
from quizgen.generate.checking.strings import StringChecker
from quizgen.generate.doubts import doubts_about
from quizgen.generate.sequence import finish
from quizgen.generate.variant import Variant
from quizgen.language.scope import Scope
from quizgen.library.model import Question

Typeset = Callable[[Sequence[tuple[Scope, Variant]], Findings], None]
"""Sets a few variants as the exporters would, and adds what goes wrong."""


def check_question(
    question: Question, seed: str, sample: int, typeset: Typeset | None = None
) -> QuestionReport:
    with question.card.language.in_use():
        return _checked(question, seed, sample, typeset)


def _checked(question: Question, seed: str, sample: int, typeset: Typeset | None) -> QuestionReport:
    findings = Findings(question)
    check_braces(question, findings)
    check_stray_latex(question, findings)
    for code, fault in doubts_about(question):
        findings.warning(code, fault)
    space = explore(question, seed, sample)
    if space.error:
        findings.raised(space.error, space.failed_draw)
    _check_classes(question, space, findings)
    keys, shown = KeyChecker(findings), ShownChecker(question, findings)
    checkers = keys, shown, GivenChecker(question, findings), StringChecker(question, findings)
    coverage: Coverage = "stopped" if space.error else "all" if space.is_whole else "sample"
    served, answers, checked = [], set(), 0
    for checked, scope in enumerate([*space.served, *space.others], 1):
        try:
            variant = finish(question, scope, checked, seed)
            for checker in checkers:
                checker.see(scope, variant)
        except QuizgenError as error:
            findings.raised(error, scope)
            if isinstance(error, LimitError):  # each such variant takes seconds
                coverage = "stopped"
                break
            continue
        answers.add(tuple(part.key.text for part in variant.parts))
        if checked <= min(len(space.served), HORIZON if question.balance else sample):
            served.append(Served(scope, variant))
    shown.finish()
    if served:
        check_plain_texts(served[0].variant, findings)
        Odds(question, served, coverage == "all" and len(served) == checked, findings).check(seed)
    if typeset and keys.specimens:
        typeset(keys.specimens, findings)
    verified = any(part.verify for part in question.parts) and all(
        part.verify or (part.style.kind and BY_NAME[part.style.kind].is_essay) for part in question.parts
    )
    return QuestionReport(
        question.full_id, coverage, checked, len(answers), space.pass_rate, verified, findings.all()
    )


def _check_classes(question: Question, space: Space, findings: Findings) -> None:
    if question.balance and space.absent_classes:
        by, over = question.balance.by, question.balance.over
        absent = excerpt(" or ".join(map(describe, space.absent_classes)))
        cause = f"`{by}` is {absent} in no variant" + ("." if space.is_whole else " that could be found.")
        mend = "Widen the draws so that it comes up, or take it out of `over`."
        findings.warning("empty-class", Fault(cause, mend, over.source.place))
