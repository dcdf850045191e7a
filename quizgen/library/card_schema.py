"""The keys of a card and of `lesson.yaml`."""

from quizgen.answers.kinds import BY_NAME, FORM_NAMES
from quizgen.core.limits import FIGURES, PLACES
from quizgen.language.formula import ASSUMPTIONS
from quizgen.library.code_shapes import Expressions, OneExpression, Raw
from quizgen.library.languages import CATALOGUE, LANGUAGE
from quizgen.library.schema import (
    Field,
    Flag,
    Keyword,
    Line,
    ListOf,
    MapOf,
    Positive,
    Record,
    Share,
    Text,
    TextOrNothing,
    Whole,
    Word,
)

FORMAT = 1
ID = Word(r"[a-z0-9-]{1,100}", "lower-case letters, digits and hyphens")

_FORMAT = Field(Whole(1, 1_000), "The format's version; 1 when absent.")
_NAMESPACE = Field(Word(r"\S.{0,199}", "one short line"), "Keeps two authors' cards apart in Anki.")
_TAG = Word(r"[^,\n]{1,100}", "a few words with no comma")
_TAGS = Field(ListOf(_TAG, or_one=True), "For `--only` and Anki.")
_LETTER = Word(r"[A-Za-zΑ-Ωα-ω][A-Za-z0-9_]{0,29}", "a name such as x, theta or v_0")
_GAP = Word(r"[0-9]{0,12}\.?[0-9]{1,20}([eE]-?[0-9]{1,2})? ?%?", "a gap such as 0.02, or a share such as 1%")

_MISTAKE = Record(
    "mistake",
    value=Field(Raw(), "What the wrong method gives, written as `answer` is."),
    why=Field(Text(), "What went wrong, for feedback.", required=True),
    when=Field(
        OneExpression(),
        "A condition: the variants in which this mistake applies. In place of `value`, one on `response`.",
    ),
    credit=Field(Share(), "The share of the points that it earns, from 0 to 1; 0 when absent."),
)
_STATEMENT = Record(
    "statement",
    says=Field(Text(), "The statement's wording.", required=True),
    holds=Field(OneExpression(), "A condition: whether the statement is true.", required=True),
    why=Field(Text(), "Why it is true or false, for solutions and feedback."),
    when=Field(OneExpression(), "A condition: the variants in which this statement applies."),
)
ANSWER_KEYS = {
    "hint": Field(Text(), "A nudge, folded away in Anki."),
    "answer": Field(Raw(), "An expression; text under `as: text` or `as: open`."),
    "statements": Field(
        ListOf(_STATEMENT), "In place of `answer`: statements, of which the true are ticked."
    ),
    "show": Field(Whole(2, 26), "Pick and shuffle this many statements, at least one true and one false."),
    "as": Field(
        Keyword(BY_NAME.keys()), "How the answer is shown and marked. By default it follows the value."
    ),
    "places": Field(Whole(0, PLACES), "Decimal places: 1 for percent, 2 for decimal and money."),
    "figures": Field(Whole(1, FIGURES), "Significant figures, in place of `places`."),
    "form": Field(
        ListOf(Keyword(FORM_NAMES), or_one=True),
        "The form in which the answer must be typed.",
    ),
    "unit": Field(Line(), "Shown after the answer, and allowed in a response."),
    "units": Field(
        Keyword(("convert", "required")),
        "`convert` accepts other units than `unit`; `required` also makes a missing unit wrong.",
    ),
    "options": Field(Raw(), "What `as: choice` chooses from: words, or an expression."),
    "tolerance": Field(
        _GAP, "A gap from the exact value (0.02), or a share of it (1%), that still counts as right."
    ),
    "credit": Field(
        Keyword(("each", "all")), "`each` gives part marks for an answer's pieces; `all` when absent."
    ),
    "instruction": Field(
        TextOrNothing(), "Replaces the sentence that states the form wanted; '' leaves it out."
    ),
    "range": Field(
        OneExpression(), "[low, high]: bounds for multiple-choice distractors; `none` leaves an end open."
    ),
    "accept": Field(OneExpression(), "Where several answers are right: a condition on `response`."),
    "verify": Field(Expressions(), "Conditions that reach the answer by a second route."),
    "mistakes": Field(ListOf(_MISTAKE), "Wrong methods, for distractors and feedback."),
    "solution": Field(Text(), "The worked solution."),
}
_PART = Record(
    "part",
    id=Field(ID, "Unique among the question's parts.", required=True),
    weight=Field(Positive(), "Its share of the question's points; 1 when absent."),
    ask=Field(Text(), "This part's wording. It needs none if the question's has its `<<gap(…)>>`."),
    carry=Field(Flag(), "Give full credit for what follows from the student's own `part(…)` answers."),
    **ANSWER_KEYS,
)
_BALANCE = Record(
    "balance",
    by=Field(OneExpression(), "An expression that sorts variants into classes.", required=True),
    over=Field(OneExpression(), "The list of its values that get equal shares.", required=True),
)
_QUESTION = Record(
    "question",
    id=Field(ID, "Unique in the card. It gives identity in Anki and in seeds.", required=True),
    level=Field(Whole(1, 3), "1 to 3; 2 when absent."),
    tags=_TAGS,
    unknowns=Field(ListOf(_LETTER, or_one=True), "Letters that stay letters, for algebra."),
    imaginary=Field(_LETTER, "The name of the imaginary unit, such as `i`."),
    let=Field(MapOf(OneExpression()), "Names for draws and expressions; `V(r)` defines a function."),
    require=Field(Expressions(), "Conditions tried in order; a draw that fails one is drawn again."),
    balance=Field(_BALANCE, "Gives each class of variant an equal share."),
    ask=Field(Text(), "The wording; `<<expression>>` puts in a value.", required=True),
    **ANSWER_KEYS,
    carry=Field(Flag(), "`carry` for every part whose answer uses `part(…)`."),
    parts=Field(ListOf(_PART), "In place of `answer`: several things to answer."),
)
_SYMBOL = Record(
    "symbol",
    latex=Field(Line(), "How the name prints."),
    means=Field(Text(), "What it stands for."),
    assume=Field(
        ListOf(Keyword(tuple(ASSUMPTIONS)), or_one=True),
        "What it can be: an unknown's values, or the roots of `solve`.",
    ),
)
_FACT = Record(
    "fact",
    id=Field(ID, "Unique in the card. It gives identity in Anki.", required=True),
    front=Field(Text(), "The prompt.", required=True),
    back=Field(Text(), "What to recall.", required=True),
    tags=_TAGS,
)
_TEACH = Record(
    "teach",
    unknowns=_QUESTION.fields["unknowns"],
    let=Field(MapOf(OneExpression()), "Names for the example's numbers, as in a question but with no draws."),
    verify=Field(Expressions(), "Conditions that reach those numbers by a second route."),
    text=Field(Text(), "The teaching text; `<<expression>>` puts in a value.", required=True),
)
CARD = Record(
    "card",
    format=_FORMAT,
    id=Field(ID, "Lower-case letters, digits and hyphens; never change it.", required=True),
    title=Field(Line(), "The card's name.", required=True),
    namespace=_NAMESPACE,
    language=LANGUAGE,
    tags=_TAGS,
    formula=Field(Expressions(), "An equation, or a list that forms a system."),
    display=Field(Text(), "LaTeX shown in place of the printed `formula`."),
    symbols=Field(MapOf(_SYMBOL), "`latex`, `means` and `assume` for each name."),
    prompt=Field(Text(), "The question to which the formula is the answer, for Anki and flashcards."),
    teach=Field(_TEACH, "A short lesson on the card's idea, with a worked example."),
    explain=Field(Text(), "What the formula says, and when it holds."),
    facts=Field(ListOf(_FACT), "Fixed fronts and backs, for recall."),
    questions=Field(ListOf(_QUESTION), "Recipes for randomised questions."),
)
LESSON = Record(
    "lesson",
    format=_FORMAT,
    id=Field(ID, "By default the folder's name without its number."),
    title=Field(Line(), "The lesson's name."),
    about=Field(Text(), "A few words of introduction."),
    namespace=_NAMESPACE,
    language=LANGUAGE,
    catalogue=CATALOGUE,
)
