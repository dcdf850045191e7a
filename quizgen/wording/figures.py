"""The words in figures, and their alt text. A figure puts a full stop after each of its sentences."""

from quizgen.wording.message import Message

BLANK = Message("blank")
SHADED = Message("shaded")
SHADED_IN_TABLE = Message("Shaded cells are between stars")
CROSSED_OUT = Message("crossed out")
MARKED = Message("Marked: {places}")
BARS = Message("Bars")

BALANCE = Message("A balance. Left pan: {left}. Right pan: {right}")
LEFT_DOWN = Message("The left pan is down")
RIGHT_DOWN = Message("The right pan is down")
PANS_LEVEL = Message("The pans are level")
TILT_UNKNOWN = Message("The result is not shown")
EMPTY_PAN = Message("empty")
UNLABELLED_LOAD = {
    "coin": Message("{count} coin", "{count} coins"),
    "weight": Message("{count} weight", "{count} weights"),
}
LABELLED_LOAD = {
    "coin": Message("coin {labels}", "coins {labels}"),
    "weight": Message("weight {labels}", "weights {labels}"),
}

BAR = Message("A bar in parts, from the left")
BRACE_OVER_ONE = Message("A brace over part {first}")
BRACE_OVER_MANY = Message("A brace over parts {first} to {last}")

BOX_PLOTS = Message("A box plot", "{count} box plots")
BOX = Message("Whiskers at {low} and {high}, quartiles at {first} and {third}, median {median}")
OUTLIERS = Message("an outlier at {values}", "outliers at {values}")

GRAPH = Message("A graph of arrows")
NODE_VALUE = Message("value {value}")
POINTS_TO = Message("{node} points to {ends}")
POINTS_NOWHERE = Message("{node} points nowhere")

GRID = Message("A grid of {rows} and {columns}")
ROW_COUNT = Message("{count} row", "{count} rows")
COLUMN_COUNT = Message("{count} column", "{count} columns")
COLUMN_HEADS = Message("Columns: {heads}")
ROW = Message("Row {row}: {cells}")
CELL = Message("row {row}, column {column}")
NO_CELL = Message("no cell")
ALL_BLANK = Message("Every cell is blank")
FRAME_AROUND_ONE = Message("A frame around {first}")
FRAME_AROUND_MANY = Message("A frame around {first} to {last}")
ARROW = Message("An arrow from {start} to {end}")

JUGS = Message("{count} jug. {jugs}", "{count} jugs. {jugs}")
EMPTY_JUG = Message("capacity {capacity}, empty")
FILLED_JUG = Message("capacity {capacity}, holding {amount}")
OF_CAPACITY = Message("of {capacity}")  # under a jug with its level above, to read down as "3 of 8"

PILE_NAME = Message("Pile {number}")
PILES = Message("{count} pile of counters", "{count} piles of counters")
PILES_ON_STEPS = Message(
    "{count} pile of counters on rising steps", "{count} piles of counters on rising steps"
)
COUNTERS_TAKEN = Message("{count} crossed out", "{count} crossed out")

CARDS = Message("Cards")
FACE_DOWN = Message("a card face down")
RANKS = {"A": Message("ace"), "K": Message("king"), "Q": Message("queen"), "J": Message("jack")}
OF_SUIT = {
    "h": Message("{rank} of hearts"),
    "d": Message("{rank} of diamonds"),
    "s": Message("{rank} of spades"),
    "c": Message("{rank} of clubs"),
}

PLOT = Message("A plot of {y} against {x}")
LINE = Message("Line")
CURVE = Message("Curve through")
POINTS = Message("Points")
AREA = Message("Area")
GUIDE = Message("A guide at {axis} = {value}")
SOME_POINTS = Message("{count} point, among them {points}", "{count} points, among them {points}")

GAP = Message("gap")
STRIPS = {  # by shape: the whole row, and one thing with nothing written on it
    "box": (Message("A row of cells, from the left"), Message("box")),
    "coin": (Message("A row of coins, from the left"), Message("coin")),
    "hat": (Message("A row of hats, from the left"), Message("hat")),
    "bag": (Message("A row of bags, from the left"), Message("bag")),
    "pin": (Message("A row of pins, from the left"), Message("pin")),
}

TIMELINE = Message("A line from {low} to {high}")
SPAN = Message("{start} to {end}")
EMPTY_LANE = Message("nothing")
HOPS = Message("Arrows: {hops}")

TREE = Message("A tree. From {root}: {branches}")
UNNAMED_ROOT = Message("the start")
UNNAMED_BRANCH = Message("a branch")
UNNAMED_FORK = Message("a fork")
UNNAMED_END = Message("an end")
HIGHLIGHTED = Message("highlighted")
TO_END = Message("{branch} leads to {node}")
TO_FORK = Message("{branch} leads to {node} [from there: {branches}]")
