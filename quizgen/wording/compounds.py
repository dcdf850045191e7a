"""What students are told about intervals, matrices and points, and the words that they may type for them."""

from quizgen.wording.message import Message, Words

INTERVAL = Message("Use interval notation or inequalities.")
INTERVAL_NOTATION = Message("Use interval notation.")
MATRIX = Message("Give a matrix; if you type it, go row by row, as in “1,\xa02;\xa03,\xa04”.")
COLUMN = Message("Give a column; if you type it, use semicolons, as in “1;\xa02;\xa03”.")
POINT = Message("Give the point's coordinates in brackets.")
POINTS = Message("Give each point's coordinates in brackets.")

INFINITY_WORDS = Words("infinity, infinite, infin, infty, inf")
MINUS_WORDS = Words("negative, minus")
UNION_WORDS = Words("union")
EXCEPT_WORDS = Words("except, excluding")
IN_WORDS = Words("in")
ALL_NUMBERS = Words(
    "all real numbers, all reals, all numbers, all real values, all values, all real x, all x, "
    "all values of x, real numbers, the real numbers, reals, the reals, any real number, any number"
)
NO_NUMBERS = Words("empty, empty set, the empty set, nothing, no real solution, no real solutions, dne")

NOT_AN_INTERVAL = Message("{text} cannot be read as an interval. Write one as in [2, 5) or (-inf, 3].")
LOWER_END_FIRST = Message("In {text}, the lower end of an interval does not come first.")
INFINITY_INCLUDED = Message("{text} includes infinity, which is not a number. Give it a round bracket.")
AND_OR = Message("{text} may mean that all its conditions hold, or that any one does. Use intervals.")
NOT_IN_BRACKETS = Message("The question asks for interval notation.")
OTHER_ENDS = Message("The ends are right, but not which of them are included.")
NOT_A_MATRIX = Message("{text} cannot be read as a matrix. Put semicolons between rows of equal length.")
NOT_A_POINT = Message("{text} cannot be read as coordinates. Write a point as in (2, 5).")
FACTOR_OUTSIDE = Message("{text} leaves arithmetic undone. Give each entry.")
OTHER_SHAPE = Message("The answer has another number of rows or columns.")
