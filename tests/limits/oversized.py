"""Cards that are cheap to write and dear to read or solve, each with words that its refusal must hold."""

from tests.support import card_text

STEPS = "00,000 steps"  # the real limit, or the lower one that a test sets
DEAR = "sum(sum(range(99999)) for _ in range(20))"  # most of a budget


def answering(expression, let=""):
    return card_text(f"let:\n  n: integer(1, 10**9)\n{let}ask: x\nanswer: >-\n  {expression}")


def explaining(text):
    return "id: c\ntitle: C\nexplain: |\n  " + text.replace("\n", "\n  ")


def lines(pattern, count):
    return "".join(pattern.replace("#", str(at)).replace("@", str(at + 1)) + "\n" for at in range(count))


def nested(pattern, depth, innermost="2"):
    for _ in range(depth):
        innermost = pattern.replace("#", innermost)
    return innermost


def shared(pattern, count):
    """One question, and many more that are aliases of it."""
    return "id: c\ntitle: C\nquestions:\n- &q {id: q, " + pattern + "}\n" + lines("- {<<: *q, id: q#}", count)


QUICK = {
    "large file": (explaining("word " * 41_000), "limit of 200 kB"),
    "deep lists in YAML": ("id: " + "[" * 90_000, "limit of 30 levels"),
    "deep blocks in YAML": ("- " * 90_000, "limit of 30 levels"),
    "alias bomb": ("a0: &a0 [x, x]\n" + lines("a@: &a@ [*a#, *a#, *a#, *a#]", 40), "limit of 50,000 values"),
    "deep lists by aliases": ("a0: &a0 x\n" + lines("a@: &a@\n- *a#", 300), "limit of 30 levels"),
    "long text by aliases": ("a: &a " + "x" * 100_000 + "\nb: [" + "*a, " * 9_000 + "]", "1,000,000 characters"),
    "deep brackets": (answering("(" * 50_000 + "1" + ")" * 50_000), "limit of 100 levels"),
    "deep signs": (answering("-" * 150_000 + "1"), "limit of 100 levels"),
    "long chain of sums": (answering("1+" * 90_000 + "1"), "limit of 100 levels"),
    "tower of powers": (answering("9**9**9"), "limit of 4,000 digits"),
    "tower of roots": (answering("sqrt(2)**9**9"), "limit of 4,000 digits"),
    "huge exponential": (answering("exp(exp(exp(9)))"), "limit of 4,000 digits"),
    "huge factorial": (answering("factorial(10**9)"), "limit of 4,000 digits"),
    "huge literal": (answering("9" * 150_000), "limit of 4,000 digits"),
    "repeated squaring": (answering("f(99)", "  f(k): f(k - 1)**2 if k else 3/2\n"), "limit of 4,000 digits"),
    "huge angle": (answering("sin(exp(9000))"), "limit of 300 digits"),
    "long irrational": (answering("f(30)", "  f(k): sin(f(k - 1)) + cos(f(k - 1)) if k else 1\n"), "limit of 300 terms"),
    "huge range": (answering("sum(range(10**12))"), "limit of 200,000 items"),
    "huge nested list": (answering("[[[0] * 999] * 999] * 999"), "limit of 200,000 items"),
    "huge nested loops": (answering("[[0 for _ in range(10**5)] for _ in range(10**5)]"), "limit of 200,000 items"),
    "doubling list": (answering("f(25)", "  f(k): '[f(k - 1), f(k - 1)] if k else 0'\n"), "limit of 200,000 items"),
    "deep list": (answering("f(99)", "  f(k): '[f(k - 1)] if k else 0'\n"), "limit of 30 levels"),
    "huge string": (answering('"ab" * 10**10'), "limit of 200,000 items"),
    "huge joined string": (answering('join(["a"] * 9999, "b" * 99999)'), "limit of 200,000 items"),
    "huge permutations": (answering("permutations(range(20))"), "limit of 200,000 items"),
    "solver's argument": (answering("reroll_value(6, 10**9)"), "must be a whole number from"),
    "circular names": (answering("a", "  a: b\n  b: a\n"), "circular"),
    "circular through a function": (answering("a", "  a: f(1)\n  f(k): a\n"), "circular"),
    "many names": (answering("1", lines("  v#: 1", 9_000)), "limit of 500 names"),
    "many equations": ("id: c\ntitle: C\nformula:\n" + lines("- x# = x@", 99), "limit of 10 equations"),
    "long equation": ("id: c\ntitle: C\nformula: y = max(" + "x, " * 9_000 + ")", "limit of 1,000 characters"),
    "long text": (explaining("word " * 30_000), "limit of 100,000 characters"),
    "long word": (card_text("answer: 1\nask: |\n  " + "[" * 90_000), "20,000 characters in very long words"),
    "long words from values": (card_text("answer: 1\nask: |\n  " + '`<<"ab" * 4000>>` ' * 9), "20,000 characters in very long words"),
    "growing text": (explaining("<% for i in range(9999) %>twenty letters or so<% endfor %>"), "limit of 100,000 characters"),
    "deep blocks in text": (explaining("<% if true %>" * 99), "limit of 12"),
    "many branches": (explaining("<% if false %>" + "<% elif false %>" * 999 + "<% endif %>"), "limit of 200 `elif`"),
    "deep quotes": (explaining(">" * 9_000), "limit of 16 levels"),
    "deep emphasis": (explaining("*a **a " * 900 + "b" + " a** a*" * 900), "limit of 16 levels"),
    "deep maths": (explaining("$" + nested("\\sqrt{#}", 900) + "$"), "limit of 40 levels"),
    "long maths": (explaining("$" + "x " * 20_000 + "x$"), "limit of 20,000 characters"),
}  # fmt: skip
WITHIN_BUDGET = {
    "endless recursion": (answering("f(0)", "  f(k): f(k + 1)\n"), "limit of 5,000 nested calls"),
    "endless recursion in deep loops": (answering("f(0)", f"  f(k): {nested('max(# for _ in [0])', 25, 'f(k + 1)')}\n"), "limit of"),
    "wide recursion": (answering("f(0, 0)", "  f(d, k): 1 if d == 50 else f(d + 1, 2*k) + f(d + 1, 2*k + 1)\n"), STEPS),
    "long sum": (answering("sum(sum(i*j for i in range(10**5)) for j in range(10**5))"), STEPS),
    "nested logarithms": (answering(f"max({nested('log(k + #)', 45)} for k in range(2, 20))"), STEPS),
    "unmet require": (card_text("let:\n  n: integer(1, 10**9)\nrequire: [n > 0, n < 0]\nask: x\nanswer: n"), "`n < 0` fails most"),
    "slow unmet require": (card_text("let:\n  n: integer(1, 10**9)\nrequire: sum(range(99999)) < -n\nask: x\nanswer: n"), "< -n` fails most"),
    "many classes": (card_text("let:\n  n: integer(1, 10**9)\nbalance:\n  by: n\n  over: range(100000)\nask: x\nanswer: n"), "limit of 100 values"),
    "rare classes": (card_text("let:\n  n: integer(1, 10**9)\nbalance:\n  by: n\n  over: range(100)\nask: x\nanswer: n"), "limit of 100,000 draws"),
    "slow unmet balance": (card_text("let:\n  n: integer(1, 10**9)\nbalance:\n  by: sum(range(99999))\n  over: [1, 2]\nask: x\nanswer: n"), STEPS),
    "many dear facts": ("id: c\ntitle: C\nfacts:\n" + lines(f"- {{id: f#, front: a, back: <<{DEAR}>>}}", 2_000), STEPS),
    "many dear questions": (shared(f"ask: x, answer: '{DEAR} + {DEAR}'", 1_000), STEPS),
    "many values": ("id: c\ntitle: C\nfacts:\n- &f {id: f, front: a, back: " + "<<1>>" * 5_000 + "}\n" + lines("- {<<: *f, id: f#}", 9), STEPS),
}  # fmt: skip

# Each would take quadratic time or worse if it were searched again from every sign. Any verdict will do.
REPEATED_TEXT = ["$1 ", "$ \n\n", "$a$", "`a``", "[", "![", "[a](", "*a", "_a ", "<<(>>", "<<'>>", "<<1>>", "$<<1>>$ ", "<<", "\\", "\\(", "&", "|a", "- a\n", "<% if true %><% endif %>", "<%- if 1 -%> <%- endif -%>\n"]  # fmt: skip
REPEATED_CODE = [
    "'",
    "\\'",
    '"\\',
    "1,",
    "a b, ",
    " #",
    "1%",
    "é",
    "1 ",
    "(",
    "1 if 1 else ",
    "[0]",
    "1<",
    " or 1",
]
