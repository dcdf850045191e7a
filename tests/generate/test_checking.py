"""Each finding has a card that earns it, and a like card that does not."""

import math
from fractions import Fraction

import pytest

import quizgen
from quizgen.generate.checking.odds import least_share
from quizgen.generate.checking.question import check_question
from quizgen.generate.sequence import finish
from quizgen.language.scope import Scope
from tests.support import faults, question


def recipe(let, ask, answer, more=""):
    names = "".join(f"  {line}\n" for line in let.split("; "))
    return question(f"let:\n{names}ask: >-\n  {ask}\nanswer: >-\n  {answer}\n{more}")


def checked(*keys, seed="check", sample=100):
    return check_question(recipe(*keys), seed, sample)


def codes(*keys, **options):
    return [finding.code for finding in checked(*keys, **options).findings]


def mistake(value, when=""):
    return f"mistakes:\n  - value: {value}\n    why: No.\n" + f"    when: {when}\n" * bool(when)


def test_a_small_space_is_walked_whole():
    report = checked(
        "pot: integer(40, 400, step=20); bet: integer(10, 2*pot, step=5)",
        "<<pot>> <<bet>>",
        "bet / (pot + 2*bet)",
        "as: fraction",
    )
    pairs = [(pot, bet) for pot in range(40, 401, 20) for bet in range(10, 2 * pot + 1, 5)]
    assert (report.coverage, report.variants, len(pairs)) == ("all", 1653, 1653)
    assert report.answers == len({Fraction(bet, pot + 2 * bet) for pot, bet in pairs})
    assert (report.pass_rate, report.verified, report.findings) == (1, False, ())


def test_the_pass_rate_weighs_each_draw_by_its_chance():
    report = checked(
        "a: integer(1, 3); b: integer(1, a)", "<<a>> <<b>>", "a", "require: b == 1\nverify: answer > 0"
    )
    assert (report.variants, report.pass_rate, report.verified) == (3, Fraction(11, 18), True)


def test_draws_that_come_to_the_same_values_are_one_variant():
    assert checked("xs: sorted(sample(range(7), 3))", "<<xs>>", "sum(xs)").variants == math.comb(7, 3)


def test_draws_in_no_balanced_class_are_not_variants():
    report = checked("a: integer(1, 30)", "<<a>>", "1 / (a % 3)", "balance:\n  by: a % 3\n  over: [1, 2]")
    assert (report.coverage, report.variants, report.findings) == ("all", 20, ())


def test_a_question_that_draws_nothing_has_one_variant():
    report = check_question(question("ask: Is 2 even?\nanswer: true"), "1", 100)
    assert (report.coverage, report.variants, report.findings) == ("all", 1, ())


def test_a_large_space_is_sampled_and_says_so():
    report = checked("a: integer(1, 10**6)", "<<a>>", "a", "require: a % 4 == 0")
    assert report.coverage == "sample"
    assert 100 <= report.variants < 200
    assert 0.15 < report.pass_rate < 0.35


def test_a_larger_sample_walks_a_larger_space():
    keys = "a: integer(1, 2001)", "<<a>>", "a"
    assert [checked(*keys, sample=size).coverage for size in (10, 2001)] == ["sample", "all"]


def test_a_verify_that_fails_once_is_found_with_values_that_reproduce_it():
    faulty = recipe(
        "a: integer(1, 40); b: integer(1, 40)", "<<a>> <<b>>", "a + b", "verify: a != 17 or b != 23"
    )
    [finding] = check_question(faulty, "1", 10).findings
    assert (finding.severity, finding.code, finding.values) == ("error", "verify", {"a": "17", "b": "23"})
    values = {name: quizgen.solve(text) for name, text in finding.values.items()}
    [fault] = faults(finish, faulty, Scope(faulty.let, values=values), 1, "1")
    assert (fault.cause, fault.place) == (finding.fault.cause, finding.fault.place)


def test_one_fault_in_many_variants_is_one_finding():
    [finding] = checked("a: integer(1, 40)", "<<a>>", "a", "verify: a > 7").findings
    assert finding.times == 7


@pytest.mark.parametrize("divisor", ["a - 1", "a - 10**6", "a + b - 2", "a - b - 999999"])
def test_a_sample_tries_the_ends_of_each_range(divisor):
    assert codes(
        "a: integer(1, 10**6); b: integer(1, 10**6)", "<<a>> <<b>>", f"1 / ({divisor})", sample=5
    ) == ["crash"]


def test_a_crash_while_drawing_stops_the_walk_and_gives_the_values():
    report = checked(
        "a: integer(1, 500); b: integer(1, 2)", "<<a>> <<b>>", "a", "require: 1 / (a - 321) < 2", sample=5
    )
    [finding] = report.findings
    assert (report.coverage, finding.code, finding.values) == ("stopped", "crash", {"a": "321"})


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("crash", ("a: integer(1, 5)", "<<a>>", "a", "require: a > 9")),
        ("crash", ("a: integer(1, 5)", "<<a>>", "a", "solution: <<1 / (a - 3)>>")),
        ("crash", ("a: integer(1, 5)", "<<a>>", "a", "range: 3")),
        ("accept", ("a: integer(1, 50)", "<<a>>", "a", "accept: response == a and a != 31")),
        ("two-answers", ("a: integer(1, 10**6); b: integer(1, 10**6)", "<<a>>", "a + b")),
        ("two-answers", ("a: integer(1, 99)", "<<min(a, 98)>>", "a")),
        ("shown-as-zero", ("a: integer(150, 201)", "<<a>>", "1 / a", "as: decimal\nplaces: 2")),
        ("shown-as-zero", ("a: integer(1, 5)", "<<a>>", "-1 / (500 * a)", "as: percent\nplaces: 1")),
        ("shown-as-zero", ("a: integer(1, 5)", "<<a>>", "[a, 1 / a**3]", "places: 1")),
    ],
)
def test_errors(code, keys):
    assert [finding.code for finding in checked(*keys).findings if finding.severity == "error"] == [code]


YES_NO = "a: integer(1, 1000)", "<<a>>"
CHOICE = "as: choice\noptions: "


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("mistake-is-right", ("a: integer(1, 40)", "<<a>>", "a // 2", mistake("ceil(a / 2)"))),
        ("mistake-is-right", ("a: integer(1, 40)", "<<a>>", "a", "tolerance: 5%\n" + mistake("a * 1.01"))),
        ("mistake-is-right", (*YES_NO, "a > 500", mistake("a > 510"))),
        ("lopsided", (*YES_NO, "a > 100")),
        ("lopsided", (*YES_NO, "a > 9", "balance:\n  by: answer\n  over: [true, false]")),
        ("lopsided", (*YES_NO, '"x" if a > 150 else "y"', CHOICE + "[x, y, z]")),
        ("lopsided", (*YES_NO, "none if a % 10 else a")),
        ("lopsided", (*YES_NO, '"first" if a % 10 else "second"')),
        ("giveaway", (*YES_NO, "a", CHOICE + "[a + 2, a, a + 1]")),
        ("giveaway", (*YES_NO, "a", "range: [a, none]")),
        ("rounded-given", ("p: 1 / integer(3, 9)", "<<percent(p)>>", "1000 * p")),
        ("rounded-given", ("p: 1 / integer(3, 9)", "<<round(p, 2)>>", "1000 * p")),
        ("rounded-given", ("p: 1 / integer(3, 9); near: round(p, 2)", "<<near>>", "1000 * p")),
        ("rounded-given", ("n: integer(3, 9)", "<<decimal(1 / n)>>", "1000 / n")),
        (
            "rounded-given",
            ("ps: '[1 / integer(3, 9)]'", "<% for p in ps %><<percent(p)>><% endfor %>", "sum(ps)"),
        ),
        ("braces", ("a: integer(1, 9)", "<<a>> and {{ a }}", "a")),
        ("braces", ("a: integer(1, 9)", "<<a>> and $x = {{a}}$", "a")),
        ("braces", ("a: integer(1, 9)", "<<a>>", "a", "solution: It is {{ anser }}.")),
        ("braces", ("a: integer(1, 9)", "<<a>> {% if a > 1 %}coins{% endif %}", "a")),
        ("empty-class", ("a: integer(1, 30)", "<<a>>", "a", "balance:\n  by: a % 2\n  over: [0, 1, 2]")),
        ("empty-class", ("a: integer(1, 10**6)", "<<a>>", "a", "balance:\n  by: a % 2\n  over: [0, 1, 2]")),
        ("same-wording", ("a: integer(1, 9); unused: integer(1, 3)", "<<a>>", "a")),
    ],
)
def test_warnings(code, keys):
    assert [(finding.severity, finding.code) for finding in checked(*keys).findings] == [("warning", code)]


@pytest.mark.parametrize(
    "keys",
    [
        ("a: integer(1, 40)", "<<a>>", "a * a", mistake("2 * a")),
        ("a: integer(1, 40)", "<<a>>", "a // 2", mistake("ceil(a / 2)", "a % 2 == 1")),
        ("a: integer(1, 40)", "<<a>>", "a", mistake("a + 1") + "  - value: 1 + a\n    why: Also no."),
        ("a: integer(1, 40)", "<<a>>", "a", mistake("1 / (a % 2) + a")),
        (*YES_NO, "a > 500", mistake("a % 2 == 0")),
        (*YES_NO, "a > 100", "balance:\n  by: answer\n  over: [true, false]"),
        ("a: integer(1, 4)", "<<a>>", "a > 1"),
        ("xs: shuffle([integer(1, 99), 100, 101]); a: one_of(xs)", "<<a>>", "a", CHOICE + "xs"),
        ("a: integer(1, 99)", "<<min(a, 98)>>", "a", "accept: response == a or a + response == 197"),
        ("a: integer(0, 5)", "<<a>>", "a / 3", "as: decimal"),
        ("n: integer(3, 9); p: 1 / n", "1 in <<n>>, or about <<percent(p)>>", "1000 * p"),
        ("n: integer(3, 9); p: round(1 / n, 3)", "<<percent(p)>>", "1000 * p"),
        ("n: integer(3, 9)", "<<decimal(1 / n)>>", "1000 * round(1 / n, 2)"),
        ("r: integer(1, 9)", "<<money(1000 * (1 + r / 100)**7)>>", "r"),
        ("n: integer(3, 9); p: 1 / 3", "<<n>> and, by the way, <<percent(p)>>", "n"),
        ("p: 1 / integer(3, 9)", "<<decimal(p, 9)>>", "100 * p", "places: 1"),
        ("r: integer(1, 9); total: 1000 * (1 + r / 100)**7", "<<money(total)>>", "r"),
        ("a: integer(1, 9)", r"<<a>>: $\frac{{x}}{2^{x^{a}}}$, $\{{a}\}$ and `{{ a }}`", "a"),
    ],
)
def test_no_false_alarm(keys):
    assert codes(*keys) == []


def test_a_share_near_its_limit_raises_no_alarm_in_small_samples():
    keys = "a: integer(1, 10**6)", "<<a>>", "a % 10 < 6"
    assert not any(codes(*keys, seed=str(seed), sample=10) for seed in range(20))


def test_wilsons_bound_is_the_share_that_the_sample_exceeds_by_so_many_standard_errors():
    for hits, total in [(9, 10), (10, 10), (150, 200), (1, 50)]:
        share = least_share(hits, total)
        assert (hits / total - share) / math.sqrt(share * (1 - share) / total) == pytest.approx(2.58)


@pytest.mark.parametrize(
    ("answer", "more", "found"),
    [
        ("n", "unit: $m^2$", ["braces"]),
        ("n", "unit: <<n>>", ["braces"]),
        ("n", "unit: $ a day", []),
        ('"a"', "options: [a, $x^2$]", ["braces"]),
        ('"a"', "options: [a, $5 or $6]", []),
    ],
)
def test_markup_where_text_is_plain_is_pointed_out(answer, more, found):
    assert codes("n: integer(1, 3)", "<<n>>", answer, more) == found
