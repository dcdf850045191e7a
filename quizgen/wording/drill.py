"""The drill's commands, dialogue and summary."""

from quizgen.wording.message import Message, Words

# What a learner may type for each command, with commas between the words.
COMMANDS = {
    "hint": Words("hint"),
    "skip": Words("skip, solution"),
    "why": Words("why"),
    "figure": Words("figure"),
    "quit": Words("quit, exit"),
    "help": Words("help"),
}
HELP = Message(
    "Type your answer, or: hint, skip (shows the solution), why (explains your last answer), quit. "
    "Where such a word could be the answer, put a colon first, as in :quit."
)
QUESTION_HEADING = Message("Question {number} of {total}: {lesson}")
RIGHT = Message("Right.")
RIGHT_BUT_LATE = Message("Right, but over {seconds} s.")
PARTLY_RIGHT = Message("Partly right: {percent}% of the credit.")
WRONG = Message("Wrong.")
LIKELY_SLIP_LABEL = Message("Likely slip:")
UNCLEAR_LABEL = Message("Unclear:")
TRY_AGAIN = Message("Try again, or type help.")
NO_HINT = Message("This question has no hint.")
NOTHING_TO_EXPLAIN = Message("You have answered nothing yet.")
WERE_YOU_RIGHT = Message("Was your answer right? (y/n)")
PRESS_ENTER = Message("Press Enter to go on.")
NO_MORE_VARIANTS = Message("These cards have no more variants.")
FIGURE_COMMAND = Message("Type figure to have the plot's points listed.")

FACTS_HELP = Message(
    "Recall each answer, press Enter to see it, and say whether you were right. Type quit to stop."
)
FACT_HEADING = Message("Fact {number} of {total}: {lesson}")
THE_FORMULA = Message("the formula")

SPRINT_HELP = Message(
    "Answer as many as you can in {minutes} minutes, in your head. Type skip to pass, or quit to stop. "
    "The solutions come at the end."
)
PRESS_ENTER_TO_START = Message("Press Enter to start.")
SPRINT_HEADING = Message("Question {number}, with {time} left")
TIME_IS_UP = Message("Time is up.")
TOO_LATE = Message("Time was up before that answer, so it does not count.")
MISSED_HEADING = Message("Solution to question {number}")

SUMMARY = Message("Summary")
NOTHING_ANSWERED = Message("No question was answered.")
SCORE = Message("{right} of {total} right.")
TIMED_SCORE = Message("{right} of {total} right, in {time}.")
WITH_PART_MARKS = Message("With part marks, that is {earned} of {total}.")
COLUMNS = (Message("Lesson"), Message("Right"), Message("Time"))
LESSON_SCORE = Message("{right} of {total}")
SECONDS = Message("{seconds} s")
MINUTES_AND_SECONDS = Message("{minutes} min {seconds} s")
NO_WEAK_SPOTS = Message("No weak spots.")
WEAK_SPOTS = Message("Weak spots:")
WEAKNESSES = {
    "wrong": Message("{card} ({question}): wrong"),
    "partly": Message("{card} ({question}): partly right"),
    "skipped": Message("{card} ({question}): skipped"),
    "late": Message("{card} ({question}): late"),
    "hint": Message("{card} ({question}): needed a hint"),
}
DRILL_AGAIN = Message("To drill them with new numbers:")
DRILL_FACTS_AGAIN = Message("To drill them again:")
