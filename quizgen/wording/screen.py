"""What stands around a question in the terminal, in Anki and on the web page."""

from quizgen.wording.message import Message
from quizgen.wording.responses import NOT_EXACT

HINT = Message("Hint")
HINT_LABEL = Message("Hint:")
ANSWER_LABEL = Message("Answer:")
MISTAKE_LABEL = Message("Not {answer}:")
OTHER_MISTAKE_LABEL = Message("For some wrong answers:")
VARIANT_HEADING = Message("{question}, variant {number} (level {level})")
FIGURE = Message("[Figure: {alt}]")
# For a screen reader, where the author gave no description.
A_FIGURE = Message("A figure")
A_PICTURE = Message("A picture")
EMPTY_FORMULA = Message("Empty")

# Anki and the web page. The marking script knows each message by its name here.
COMMON_MISTAKES = Message("Common mistakes")
QUESTION_LEVEL = Message("Question, level {level}")
MARKING = {
    "yourAnswer": Message("Your answer"),
    "none": Message("None of these"),
    "right": Message("Right."),
    "wrong": Message("Wrong."),
    "unclear": Message("Compare for yourself."),
    "youGave": Message("You answered: {response}"),
    "notExact": NOT_EXACT,
    "mayFollow": Message("It is not the answer below, but it may follow from your own earlier answer."),
}

# Anki
IDEA_ADVICE = Message(
    "This card is for reading, and there is nothing to recall. Choose Easy, "
    "or suspend the card if you do not want to read it again."
)
VARIANT = Message("Variant")
VARIANT_NUMBER = Message("Variant {number}")
VARIANT_OF = Message("Variant {number} of {total}")
CHOOSE_VARIANT = Message(
    "This app did not remember which variant you were asked. "
    "If the number on the front was another, choose it:"
)
# The pool's script knows each of these by its name here.
POOL = {
    "variant": VARIANT,
    "variantNumber": VARIANT_NUMBER,
    "variantOf": VARIANT_OF,
    "chooseVariant": CHOOSE_VARIANT,
}

# The web page
PRACTICE = Message("Practice")
PAGE_TITLE = Message("{title} · Practice")
LESSONS = Message("Lessons")
NEXT_LESSON = Message("Next lesson: {title}")
FACT = Message("Fact")
SHOW_ANSWER = Message("Show answer")
HIDE_ANSWER = Message("Hide answer")
SHOW_SOLUTION = Message("Show solution")
HIDE_SOLUTION = Message("Hide solution")
NEW_NUMBERS = Message("New numbers")
NUMBER_OF = Message("{number} of {total}")
CHECK = Message("Check")
WERE_YOU_RIGHT = Message("Were you right?")
I_WAS_RIGHT = Message("I was right")
I_WAS_WRONG = Message("I was wrong")
SCORE = Message("Score")
SCORE_ABOUT = Message(
    "Your first try at each set of numbers counts, unless you looked at the solution before it. "
    "A question is right when all its parts are. The score stays in this browser."
)
SCORE_COLUMNS = (Message("Lesson"), Message("Right"), Message("Questions tried"))
ALL_LESSONS = Message("All lessons")
CLEAR_SCORE = Message("Clear the score")
SPRINT = Message("Sprint")
SPRINT_ABOUT = Message(
    "Answer as many quick questions as you can in {count} minute. The solutions come at the end.",
    "Answer as many quick questions as you can in {count} minutes. The solutions come at the end.",
)
START = Message("Start")
SKIP = Message("Skip")
STOP = Message("Stop")
TIME_LEFT = Message("Time left")
# The page's script knows each of these by its name here.
PAGE = {
    "numberOf": NUMBER_OF,
    "lessonScore": Message("Your score in this lesson is {number} of {total}."),
    "notCounted": Message("This try does not count, since you have seen this solution before."),
    "sprintScore": Message("{number} of {total} right."),
    "timeUp": Message("Time is up."),
    "ranOut": Message("There are no more questions."),
    "compareLater": Message("Compare that one for yourself at the end."),
    "skipped": Message("Skipped."),
    "confirmClear": Message("Clear your score in every lesson?"),
}
MADE_WITH_SEED = Message("Made by quizgen with the seed {seed}.")
