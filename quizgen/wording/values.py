"""The words that stand for values, and those in a typeset formula."""

from quizgen.wording.message import Message

IMPOSSIBLE = Message("impossible")
EMPTY_LIST = Message("none")
YES = Message("yes")
NO = Message("no")
TRUE = Message("true")
FALSE = Message("false")

AND = Message("and")
OR = Message("or")
NOT = Message("not")
IF = Message("if")
OTHERWISE = Message("otherwise")

ORDINAL = Message("{count}st", "{count}th")  # English has a longer rule, in `ordinal`
QUOTED = Message("“{text}”")  # what an author's straight quotes become in print
