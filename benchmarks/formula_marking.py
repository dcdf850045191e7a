"""Marking typed formulas: right ones, ones in the wrong form and wrong ones, each seen for the first time."""

import time
from statistics import mean

from quizgen.generate.sequence import variants
from quizgen.library.cards import card_from_source
from quizgen.library.model import CardSource, Lesson

VARIANTS = 50
DRAWS = "let: {a: 'integer(2, 40)', b: 'integer(2, 40)'}, unknowns: [x, y], ask: '<<a>> and <<b>>'"
# The keys of a question, and responses with {a} and {b} for its values.
QUESTIONS = {
    "answer: (x - a)*(x + b), form: factored": ["({b}+x)(x-{a})", "x^2+({b}-{a})x-{a}*{b}", "(x+{a})(x-{b})"],
    "answer: a/x + b/(x + 1), form: single-fraction": ["({a}(x+1)+{b}x)/(x^2+x)", "({a}+{b})/(2x+1)"],
    "answer: 'diff(exp(a*x)*sin(b*x), x)'": ["e^({a}x)({a}sin({b}x)+{b}cos({b}x))", "{a}e^({a}x)cos({b}x)"],
    "answer: 'diff(ln(x**2 + a)*sqrt(x + b), x)'": [
        "2x√(x+{b})/(x²+{a}) + ln(x²+{a})/(2√(x+{b}))",
        "x/((x²+{a})√(x+{b}))",
    ],
    "answer: a*ln(abs(x + b)), as: antiderivative": ["{a}ln|2x+2*{b}| + C", "{a}/(x+{b})^2"],
    "answer: 'equation(y, a*x + b)'": ["2y - 2*{a}x = 2*{b}", "y = {a}x - {b}"],
    "answer: '[a + b*i, a - b*i]', as: set, imaginary: i": ["{a} ± {b}i", "-{a} ± {b}i"],
}


def timed_marks(keys, responses):
    text = f"id: c\ntitle: C\nquestions:\n  - {{id: q, {DRAWS}, {keys}}}"
    [question] = card_from_source(CardSource("card.yaml", text, Lesson("lesson", "Lesson"))).questions
    for variant in variants(question, "1", VARIANTS):
        for at, response in enumerate(responses):
            typed = response.format(**variant.values)
            started = time.process_time()
            verdict = variant.parts[0].mark(typed).verdict
            yield 1000 * (time.process_time() - started)
            assert verdict == ("wrong" if at else "right") or variant.values["a"] == variant.values["b"], (
                typed
            )


def main():
    times = {keys: list(timed_marks(keys, responses)) for keys, responses in QUESTIONS.items()}
    every = [each for row in times.values() for each in row]
    print(f"Marking a formula: {mean(every):.1f} ms on average over {len(every)} responses (target: 20 ms)")
    for keys, row in times.items():
        print(f"  {mean(row):5.1f} ms; {mean(row[:: len(QUESTIONS[keys])]):5.1f} ms if right  {keys}")


if __name__ == "__main__":
    main()
