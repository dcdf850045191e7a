"""Typical calls of every kind of figure, and awkward ones."""

from fractions import Fraction as F
from math import comb, log

from quizgen.figures.balance import balance
from quizgen.figures.bar import bar
from quizgen.figures.boxplot import boxplot
from quizgen.figures.graph import graph
from quizgen.figures.grid import grid
from quizgen.figures.jugs import jugs
from quizgen.figures.piles import piles
from quizgen.figures.playing_cards import playing_cards
from quizgen.figures.plot import plot
from quizgen.figures.strip import strip
from quizgen.figures.timeline import timeline
from quizgen.figures.tree import tree

RANKS = "AKQJT98765432"
GAME = {"A": ["B", "C", "F"], "B": ["D", "E"], "C": ["E", "G"], "D": ["F"], "E": ["F", "G"], "F": ["G"]}
KELLY = [[F(k, 50), 0.6 * log(1 + k / 50) + 0.4 * log(1 - k / 50)] for k in range(26)]
SHOWDOWN = [["fold", -1], ["call", "showdown for 2"]]

TYPICAL = {
    "nim": lambda: piles([3, 4, 5]),
    "nim move": lambda: piles([7, 11, 13, 0], take=[0, 0, 4, 0]),
    "staircase": lambda: piles([0, 2, 5, 1, 3], labels=[f"step {n}" for n in range(5)], stairs=True),
    "weighing": lambda: balance([1, 2, 3, 4], [9, 10, 11, 12], tilt="left", caption="Weighing 1"),
    "first weighing": lambda: balance([""] * 3, [""] * 3),
    "weights": lambda: balance(["load", 1, 3], [27], tilt="level", shape="weight"),
    "jugs": lambda: jugs([3, 5], labels=["3 litres", "5 litres"]),
    "pouring": lambda: jugs([8, 5, 3], [3, 2, 3], caption="Pour 5 into 3"),
    "hold'em": lambda: playing_cards({"You": "AhKh", "Rival": "QsQd", "Board": "2h7hTc?"}),
    "three cards": lambda: playing_cards("J Q K"),
    "grundy": lambda: strip(
        [0, 1, 0, 1, 2, 3, 2] * 3, labels=range(21), heads=["g", "n"], highlight=[0, 2, 7]
    ),
    "coins": lambda: strip([3, 2, 12, 3, 1, 2], shape="coin", highlight=[0], crossed=[5]),
    "hats": lambda: strip(["?", "R", "B", "R"], shape="hat", labels=["back", "", "", "front"], highlight=[2]),
    "bags": lambda: strip([1, 2, 4, 8, 16], shape="bag", labels=["A", "B", "C", "D", "E"], highlight=[3]),
    "pins": lambda: strip(["", "", "", None, "", "", "", ""], shape="pin", labels=range(1, 9), crossed=[5]),
    "matrix": lambda: grid(
        [[-2, 3, F(1, 2)], [3, -4, 0]],
        row_heads=["Up", "Down"],
        column_heads=["Left", "Middle", "Right"],
        highlight=[[0, 0]],
        crossed=[[0, 2], [1, 2]],
    ),
    "dominoes": lambda: grid(
        [[""] * 6] * 4, outlines=[[[0, 0], [0, 1]], [[3, 4], [3, 5]]], highlight=[[3, 4], [3, 5]]
    ),
    "pascal": lambda: grid(
        [[comb(n, k) for k in range(n + 1)] for n in range(6)],
        row_heads=range(6),
        column_heads=range(6),
        corner="n \\ k",
        arrows=[[[3, 1], [4, 2]], [[3, 2], [4, 2]]],
    ),
    "states": lambda: grid(
        [[""] * 6] * 4, row_heads=range(4), column_heads=range(6), arrows=[[[0, 0], [0, 5]], [[0, 5], [3, 2]]]
    ),
    "call": lambda: tree(
        "You", [["fold", 0], ["call", "", [["win 1/4", 150], ["lose 3/4", -50]]]], highlight=[[1]]
    ),
    "kuhn": lambda: tree(
        "A", [["check", "B", [["check", "±1"], ["bet", "A", SHOWDOWN]]], ["bet", "B", SHOWDOWN]]
    ),
    "thirds": lambda: tree(9, [[way, 3, [["", 1]] * 3] for way in ("left", "level", "right")]),
    "game": lambda: graph(GAME, highlight=["A"]),
    "game solved": lambda: graph(GAME, values=dict(zip("ABCDEFG", [0, 1, 1, 0, 2, 1, 0], strict=True))),
    "classes": lambda: boxplot(
        {"Morning": [41, 52, 55, 58, 60, 63, 67, 70, 74], "Evening": [22, 50, 54, 57, 59, 62, 64, 66, 93]},
        x_label="marks",
    ),
    "one box": lambda: boxplot([2.1, 2.4, 2.5, 2.9, 3.6], outliers=False),
    "pot": lambda: bar(
        [[100, "pot"], [50, "their bet"], [50, "your call"]], highlight=[2], braces=[[0, 1, "to win"]]
    ),
    "ropes": lambda: timeline(
        0,
        60,
        lanes={"Rope 1": [[0, 30, "both ends"]], "Rope 2": [[0, 30, "one end"], [30, 45, "both ends"]]},
        marks={45: "done"},
        x_label="minutes",
    ),
    "race": lambda: timeline(0, 21, marks=[1, 5, 9, 13, 17, 21]),
    "steps": lambda: timeline(
        0, 12, arrows=[[0, 5, "+5"], [5, 10, "+5"], [10, 7, -3], [7, 4, -3]], marks={4: "goal"}
    ),
    "bridge": lambda: timeline(
        0,
        17,
        lanes={
            "over": [[0, 2, "1, 2"], [3, 13, "5, 10"], [15, 17, "1, 2"]],
            "back": [[2, 3, 1], [13, 15, 2]],
        },
    ),
    "gridded": lambda: plot(lines=[[0, 0], [6, 18], [12, 18], [16, 0]], grid=[1, 2]),
    "payoffs": lambda: plot(
        bars={"roll again": [[n, n * n] for n in (1, 2, 3)], "keep": [[n, n * n] for n in (4, 5, 6)]},
        y_guides={F(91, 6): "91/6"},
        x_label="face",
        y_label="payoff",
    ),
    "kelly": lambda: plot(lines=KELLY, marks=[[*KELLY[10], "best"]], x_label="stake", y_label="growth"),
    "envelope": lambda: plot(
        lines={"Left": [[0, 3], [1, -2]], "Right": [[0, -4], [1, 3]]},
        marks=[[F(7, 12), F(1, 12), "value 1/12"]],
        x_guides={F(7, 12): "7/12"},
        x_label="chance of Up",
        y_label="payoff",
    ),
    "area": lambda: plot(lines=[[0, 0.5], [0.5, 0.5], [1, 1]], area=[[0, 0.5], [0.5, 0.5], [1, 1]]),
    "values": lambda: plot(
        points=[[1, F(7, 2)], [2, F(17, 4)], [3, F(14, 3)]], marks=[[3, F(14, 3), "14/3"]]
    ),
}

AWKWARD = {
    "big piles": lambda: piles([100, 1, 37], take=[13, 1, 0]),
    "full pans": lambda: balance(range(1, 14), range(14, 27), tilt="right"),
    "empty pans": lambda: balance([], []),
    "unlike jugs": lambda: jugs([1, 100, F(7, 2)], [F(1, 2), 99, 0]),
    "outs": lambda: playing_cards(
        {"Fifteen outs": [rank + "s" for rank in RANKS] + ["Ac", "Td"], "Gone": "2c"}
    ),
    "wordy strip": lambda: strip(
        ["heavy", "light", "Wm"], shape="bag", labels=["the first bag", "<b>", "A&B"]
    ),
    "hands": lambda: grid([[a + b for b in RANKS] for a in RANKS], highlight=[[n, n] for n in range(5)]),
    "wordy tree": lambda: tree(
        "Buy the signal?",
        [
            ["yes, at a price of 5", "It says good", [["invest it all now", "win a great deal of money"]]],
            ["no", 0],
        ],
    ),
    "take 1, 2 or 3": lambda: graph({n: [n - k for k in (1, 2, 3) if k <= n] for n in range(6, -1, -1)}),
    "two layers": lambda: graph({name: list("WXYZ") for name in "ABC"}),
    "slivers": lambda: bar(
        [[1, "bluffs"], [2, "thin value"], [0, "none"], [200, "folds"]],
        braces=[[0, 1, "bets"], [0, 3, "all"]],
    ),
    "crowded line": lambda: timeline(0, 180, marks=[30, 45, F(105, 2), 60, F(135, 2), 75, 90, 105, 120, 180]),
    "short bars": lambda: timeline(0, 100, lanes={"A": [[0, 2, "first"], [2, 4, "second"], [3, 70]]}),
    "busy plot": lambda: plot(
        lines={f"line {k}": [[0, k * 1000], [10**6, 6000 - k * k * 300]] for k in range(6)},
        points={name: [[k * 10**5, 500 * k]] for k, name in enumerate("abcd", 1)},
        marks=[[500000, 3000, "a crowded place"], [510000, 3000, "another"]],
        x_guides={10**5: "one", 110000: "two"},
        y_guides={0: "nil", 100: "near"},
        y_label="a long name for the axis",
    ),
    "flat boxes": lambda: boxplot({"the control group, untreated": [5], "B": [5, 5, 5, 5, 5]}),
    "wide boxes": lambda: boxplot({k: [-250_000 * k, 0, 10**5, 10**6, 2 * 10**6] for k in range(8)}),
    "one point": lambda: plot(points=[[0, 0]]),
}
