"""The names of units that Pint lacks, and what is said about a response's unit."""

from quizgen.wording.message import Message, Words

# Each entry is Pint's name for a unit, then other ways to write it.
OTHER_NAMES = Words(
    "degree °, degree_Celsius centigrade, turn rev revs, gram gm gms, kilogram kilo kilos, kilocalorie Cal, "
    "kilometer_per_hour kmh kmph, astronomical_unit AU, henry henries, torr Torr, kilobyte KB, "
    "kilobit kb Kb, megabit Mb, gigabit Gb"
)
# Likewise, but these first mean another unit, and count only where the answer calls for them.
LOOSE_NAMES = Words(
    "degree_Celsius C ° deg degree degrees, degree_Fahrenheit F ° deg degree degrees, "
    "force_pound lb lbs pound pounds"
)
PLAIN_WORDS = Words("in, a, kilo")  # these name units, but beside another word may not be meant so
DEGREE_WORDS = Words("°, deg, degree, degrees")
SCALE_NAMES = Words("°C c celsius centigrade, °F f fahrenheit, K k kelvin")  # as they follow those words
POWERS_BEFORE = Words("2 square sq, 3 cubic cu")
POWERS_AFTER = Words("2 squared, 3 cubed")

# In these, `instruction` is a sentence such as "Give a whole number", without its full stop.
IN_ANY_UNIT = Message("{instruction}, in {unit} unless you state another unit.")
WITH_UNIT = Message("{instruction}, with its unit.")

NO_UNIT = Message("The answer needs its unit.")
WRONG_DIMENSION = Message("{unit} measures another kind of quantity than the answer.")
UNKNOWN_UNIT = Message("{text} cannot be read as a number with a unit.")
CAPITALS = Message("The capitals in {unit} leave its meaning in doubt.")
SEVERAL_SIZES = Message("{unit} may be meant with another size than the one that was assumed.")
FEET_OR_MINUTES = Message("The last sign in {text} may stand for several units. Write its name.")
ANGLE_OR_TURN = Message("{unit} may count radians or whole turns.")
TOO_COARSE = Message("{text} is rounded correctly, but in that unit it is less precise than was asked.")
