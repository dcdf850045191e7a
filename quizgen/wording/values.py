"""The words that stand for values."""

from quizgen.wording.message import Message

IMPOSSIBLE = Message("impossible")
