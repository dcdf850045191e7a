"""The instructions for an answer that is a formula, and the notes on a response to one."""

from quizgen.wording.message import Message, Words

# In these, `letters` is a list such as "x, y".
FORMULA = Message("Give your answer in terms of {letters}.")
COMPLEX = Message("Give an exact answer, with {letter} for the imaginary unit.")
ANTIDERIVATIVE = Message("Give an antiderivative; you may leave out the constant.")
GENERAL_SOLUTION = Message("Use letters such as A and B for arbitrary constants.")
EQUATION = Message("Give an equation.")
INEQUALITY = Message("Give an inequality.")
FORMULAS = Message("Give exact answers, with commas between them.")

EXPANDED = Message("Multiply out all brackets.")
COMPLEX_FORM = Message("Write complex numbers in the form {form}.")
FACTORED = Message("Give it fully factorised.")
SIMPLIFIED = Message("Simplify it, and collect like terms.")
SINGLE_FRACTION = Message("Give it as a single fraction.")
LOWEST_TERMS = Message("Give any fraction in lowest terms.")
SOLVED = Message("Solve it for {letter}.")
COMPLETED_SQUARE = Message("Give it with the square completed.")
PARTIAL_FRACTIONS = Message("Give it in partial fractions.")
SINGLE_LOGARITHM = Message("Give it as a single logarithm.")
RATIONALISED = Message("Rationalise any denominator.")
POSITIVE_POWERS = Message("Use only positive exponents.")
WITH_CONSTANT = Message("Give the general antiderivative.")
ROUND_EACH = Message("Give each number in it {precision}.")
NUMBER_IN_LOWEST_TERMS = Message("Give a fraction in lowest terms, or a whole number.")

NOT_EXPANDED = Message("That is equivalent to the answer, but is not in expanded form.")
NOT_FACTORED = Message("That is equivalent to the answer, but is not in fully factorised form.")
NOT_SIMPLIFIED = Message("That is equivalent to the answer, but is not in simplified form.")
NOT_SINGLE_FRACTION = Message(
    "That is equivalent to the answer, but is not in the form of a single fraction."
)
NOT_LOWEST_TERMS = Message("That is equivalent to the answer, but is not in lowest terms.")
NOT_SOLVED = Message("That is equivalent to the answer, but is not solved for {letter}.")
NOT_AS_ASKED = Message("That is equivalent to the answer, but is not in the form that was asked for.")
NO_CONSTANT = Message("That is one antiderivative, but the constant of integration is missing.")
NOT_A_FRACTION = Message("That is equivalent to the answer, but is not a fraction in lowest terms.")
ROUNDED = Message("That is close to the answer, but its decimals are not exact.")

CONSTANT_WORDS = Words("C, c, K, k, const, constant")  # for the constant of integration
STRAY_LETTER = Message("{text} has the letter {letter}, which is not one of this question's unknowns.")
NO_EQUATION = Message("{text} is not one equation or inequality.")
NOT_ONE_FORMULA = Message("{text} is not one formula. Give only the result.")
IN_FIGURES = Message("The form of {text} cannot be judged. Give the fraction in figures.")
FEW_POINTS = Message("{text} and the answer both have values at too few points to be compared.")
TOO_HARD = Message("{text} has values too large or too fine to be compared with the answer.")
NARROWER = Message(
    "{text} agrees with the answer where it has a value, but lacks values that the answer has."
)
PARTLY_CONSTANT = Message(
    "{text} differs from the answer by a term that is constant in only some of the letters."
)
ROUNDED_OTHERWISE = Message(
    "{text} is close to the answer, but is written so that its rounding cannot be checked."
)
CLEARED = Message(
    "{text} becomes the answer once both are cleared of fractions, but is no constant multiple of it."
)
OTHER_CONSTANTS = Message(
    "{text} has its constants in another way than the answer, and may or may not be right."
)
