"""What stands around a question in the terminal, in Anki and on the preview page."""

from quizgen.wording.message import Message

HINT = Message("Hint")
HINT_LABEL = Message("Hint:")
ANSWER_LABEL = Message("Answer:")
MISTAKE_LABEL = Message("Not {answer}:")
VARIANT_HEADING = Message("{question}, variant {number} (level {level})")
FIGURE = Message("[Figure: {alt}]")
# For a screen reader, where the author gave no description.
A_FIGURE = Message("A figure")
A_PICTURE = Message("A picture")
EMPTY_FORMULA = Message("Empty")

# Anki
VARIANT = Message("Variant")
VARIANT_NUMBER = Message("Variant {number}")
VARIANT_OF = Message("Variant {number} of {total}")
CHOOSE_VARIANT = Message(
    "This app did not remember which variant you were asked. "
    "If the number on the front was another, choose it:"
)

# The preview page
PREVIEW = Message("quizgen preview")
LESSONS = Message("Lessons")
NEXT_LESSON = Message("Next lesson: {title}")
FACT = Message("Fact")
QUESTION_LEVEL = Message("Question, level {level}")
SHOW_ANSWER = Message("Show answer")
HIDE_ANSWER = Message("Hide answer")
SHOW_SOLUTION = Message("Show solution")
HIDE_SOLUTION = Message("Hide solution")
NEW_NUMBERS = Message("New numbers")
NUMBER_OF = Message("{number} of {total}")
COMMON_MISTAKES = Message("Common mistakes")
MADE_WITH_SEED = Message("Made by quizgen with the seed {seed}.")
