"""What solutions and feedback say of multiple choice once its key has been corrected."""

from quizgen.wording.message import Message

EITHER = Message("{first} or {second}")
NO_RIGHT_OPTION = Message("None of the printed options is right.")
