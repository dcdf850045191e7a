"""The words in which a response may give a number, its currency or its measure."""

from functools import cache

from quizgen.wording.message import Message, Words

# Each entry is a number, then the words for it.
SMALL_NUMBERS = Words(
    "0 zero nought nil, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, "
    "11 eleven, 12 twelve, 13 thirteen, 14 fourteen, 15 fifteen, 16 sixteen, 17 seventeen, 18 eighteen, "
    "19 nineteen, 20 twenty, 30 thirty, 40 forty, 50 fifty, 60 sixty, 70 seventy, 80 eighty, 90 ninety"
)
# Numbers below 1000 that are not written as tens and then units. Hyphens stand for spaces too.
COMPOUND_NUMBERS = Words("21 twenty-one")
SCALES = Words("100 hundred, 1000 thousand, 100000 lakh, 1000000 million, 10000000 crore, 1000000000 billion")
SHORT_SCALES = Words("1000 k K, 1000000 M, 1000000000 bn")
HUNDREDTHS = Words("c, ¢, cent, cents, p, pence")
PART = Words("2 half, 3 third, 4 quarter fourth, 5 fifth, 6 sixth, 7 seventh, 8 eighth, 9 ninth, 10 tenth")
PARTS = Words(
    "2 halves, 3 thirds, 4 quarters fourths, 5 fifths, 6 sixths, 7 sevenths, 8 eighths, 9 ninths, 10 tenths"
)

ONE_WORDS = Words("a, an")
MINUS_WORDS = Words("minus, negative")
OUT_OF_WORDS = Words("out of, in, over")
ORDINAL_ENDINGS = Words("st, nd, rd, th, rds, ths")
PER_CENT_WORDS = Words("percent, per cent")
PLUS_OR_MINUS = Words("plus or minus")
FALL_WORDS = Words("a loss of, loss of, a fall of, a drop of, a decrease of, decrease of, down, lose, lost")
FALL_ENDINGS = Words("loss, decrease, fall, down, below zero")
PRECISION_WORDS = Words(
    "dp, d.p, decimal place, decimal places, sf, s.f, sig fig, sig figs, sig. fig, sig. figs, "
    "significant figure, significant figures, significant digits"
)

# Each entry has the names of one period, for which an amount or a rate may be given.
PERIODS = Words(
    "year yearly annual annually annum yr p.a pa, quarter quarterly, month monthly mo pcm, week weekly, "
    "day daily, hour hourly hr"
)
COMPOUNDED_WORDS = Words("compounded, compounding, compounds, convertible")

# Each entry is a sign, then the words for it.
CURRENCIES = Words(
    "$ dollar dollars usd, € euro euros eur, £ pound pounds gbp, ¥ yen jpy 円, ₹ rupee rupees inr rs"
)
WEIGHT_WORDS = Words("pound, pounds")  # those among them that are weights too

# Measures that can be taken for each other stand between semicolons, and the spellings of one between commas.
MEASURES = Words(
    "second seconds sec secs s, minute minutes min mins, hour hours hr hrs h, day days, week weeks, "
    "month months, year years yr yrs; "
    "millimetre millimetres millimeter millimeters mm, centimetre centimetres centimeter centimeters cm, "
    "metre metres meter meters m, kilometre kilometres kilometer kilometers km, inch inches, foot feet ft, "
    "yard yards yd, mile miles mi; "
    "milligram milligrams mg, gram grams g, kilogram kilograms kilo kilos kg, tonne tonnes, ounce ounces oz, "
    "pound pounds lb lbs; "
    "millilitre millilitres milliliter milliliters ml mL, litre litres liter liters l L, gallon gallons gal; "
    "degree degrees deg °, radian radians rad; "
    "bit bits, byte bytes; "
    "dollar dollars, cent cents, penny pennies pence; "
    "pair pairs, dozen dozens"
)
# Each entry is a unit, then other ways to write it. Spaces inside a spelling are left out.
UNIT_NAMES = Words(
    "°C C celsius degrees degreesC degreesCelsius °, °F F fahrenheit degrees degreesF degreesFahrenheit °, "
    "K kelvin, N newton newtons, J joule joules, W watt watts, V volt volts, A amp amps ampere amperes, "
    "C coulomb coulombs, Ω ohm ohms, Hz hertz, Pa pascal pascals, mol mole moles, "
    "km/h kph kmh kmph, people persons person ppl"
)
UNIT_PREFIXES = Words("m milli, k kilo, M mega")
PER_WORDS = Words("per")
UNIT_POWERS = Words("2 square sq squared, 3 cubic cu cubed")


def table(message: Message) -> dict[str, int]:
    """The number for each word of one of the lists above, in the current language."""
    return _table(message())


@cache
def _table(text: str) -> dict[str, int]:
    return {word: int(number) for number, *words in map(str.split, text.split(", ")) for word in words}


def currencies() -> dict[str, str]:
    """The sign for each way to name a currency, the sign itself among them."""
    return {name: sign for sign, names in entries(CURRENCIES).items() for name in (sign, *names)}


def measures() -> list[list[list[str]]]:
    """Each family of measures, as each member's spellings."""
    return [[member.split() for member in family.split(", ")] for family in MEASURES().split("; ")]


def entries(message: Message) -> dict[str, list[str]]:
    """The words that follow the head of each entry in one of the lists above."""
    return {head: words for head, *words in map(str.split, message().split(", "))}
