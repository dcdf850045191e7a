"""Phrases with which a question itself states the form wanted, so that the instruction need not repeat it."""

from quizgen.wording import algebra, compounds, questions
from quizgen.wording.message import Words

IN_TERMS_OF = Words("in terms of, as a function of")
AS_PERCENTAGE = Words("as a percentage, what percentage")

# The phrases that say as much as each sentence. "Factorise" alone does not say "fully".
SAYS_AS_MUCH = {
    questions.EXACT: Words("the exact value, an exact answer, in exact form"),
    questions.WHOLE_NUMBER: Words("how many whole, as a whole number"),
    questions.NUMBER: Words("how many"),
    questions.YES_OR_NO: Words("yes or no"),
    questions.TRUE_OR_FALSE: Words("true or false"),
    algebra.EQUATION: Words(
        "find an equation, find the equation, write an equation, write the equation, write down an equation, "
        "write down the equation, give an equation, give the equation, what is the equation"
    ),
    algebra.INEQUALITY: Words("find an inequality, write an inequality, write down an inequality"),
    algebra.EXPANDED: Words("in expanded form, multiply out"),
    algebra.FACTORED: Words(
        "factorise fully, fully factorise, factorise completely, factorize fully, factor completely"
    ),
    algebra.SINGLE_FRACTION: Words("as a single fraction"),
    algebra.LOWEST_TERMS: Words("in lowest terms, in its lowest terms"),
    algebra.COMPLETED_SQUARE: Words("complete the square, completing the square, in completed square form"),
    algebra.PARTIAL_FRACTIONS: Words("in partial fractions, into partial fractions, as partial fractions"),
    algebra.SINGLE_LOGARITHM: Words("as a single logarithm, as one logarithm"),
    algebra.RATIONALISED: Words("rationalise the denominator, rationalize the denominator"),
    algebra.POSITIVE_POWERS: Words("only positive exponents, only positive indices, positive exponents only"),
    algebra.WITH_CONSTANT: Words("general antiderivative"),
    compounds.INTERVAL_NOTATION: Words("in interval notation, using interval notation"),
}
