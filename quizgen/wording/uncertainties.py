"""What students are told about a value with its uncertainty."""

from quizgen.wording.message import Message

# In these, `precision` is such as "to 1 significant figure".
ROUND_UNCERTAINTY = Message("Round the uncertainty {precision}, and the value to the same place.")
ROUND_BOTH = Message("Round both numbers {precision}.")
UNCERTAIN = Message("Give your answer as value ± uncertainty.")

NO_UNCERTAINTY = Message("The uncertainty is missing.")
ONLY_VALUE = Message("The value is right, but its uncertainty is not.")
ONLY_UNCERTAINTY = Message("The uncertainty is right, but the value is not.")
NOT_UNCERTAIN = Message("{text} cannot be read as a value ± its uncertainty. You may type +/- for ±.")
RELATIVE = Message("{text} has a percentage. Give the uncertainty in the same unit as the value.")
POWER_OF_WHICH = Message("The power of ten in {text} may belong to both numbers. Put brackets around them.")
