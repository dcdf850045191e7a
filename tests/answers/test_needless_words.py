"""Responses with more words than the answer, or fewer. Each is read only where it has one meaning."""

import pytest

from tests.support import variant

RATE = "answer: 0.1392\nas: percent\nplaces: 2"
PAYMENT = "answer: 50\nas: money"
YEARS = "answer: 7"
IN_X_AND_Y = "unknowns: [x, y]\nanswer: "


def options(*texts):
    """The keys of a choice whose first option is right."""
    return f"options: {list(texts)}\nanswer: '\"{texts[0]}\"'"


# Each row has a language, a question, its keys, and its right, wrong and unclear responses, with | between.
AFTER = [
    (
        "en",
        "How many years does it take?",
        YEARS,
        "after 7 years|in 7 years",
        "after 8 years",
        "after 7 days",
    ),
    ("en", "How long does it take?", YEARS + "\nunit: years", "after 7 years", "", "before 7 years"),
    ("en", "In which year does it double?", YEARS, "7", "", "after 7 years|after 6 years"),
    (
        "de",
        "Sie sparen jedes Jahr 500 €. Nach wie vielen Jahren haben Sie 3.500 €?",
        YEARS + "\nunit: Jahre",
        "nach 7 Jahren|Nach sieben Jahren|in 7 Jahren",
        "nach 8 Jahren",
        "vor 7 Jahren|nach 7 Monaten|nach mehr als 7 Jahren",
    ),
    ("de", "Nach wie vielen Würfen?", YEARS, "nach 7 Würfen", "", ""),
    ("de", "Welche Zahl kommt nach der 6?", YEARS, "7", "", "nach 7"),
    ("fr", "Combien d'années faut-il ?", YEARS, "au bout de 7 ans|après 7 ans", "en 8 ans", "avant 7 ans"),
    (
        "es",
        "¿Cuántos años tarda?",
        YEARS,
        "después de 7 años|al cabo de 7 años",
        "tras 8 años",
        "hace 7 años",
    ),
]
PERIODS = [
    (
        "en",
        "Find the effective annual rate for 13.25% compounded monthly.",
        RATE,
        "13.92% p.a.|13.92%pa|13.92% per annum|13.92% a year|13.92%/yr|13.92 % annually",
        "13.25% p.a.",
        "13.92% per month|13.92% monthly|13.92% compounded monthly|13.92% semi-annually",
    ),
    ("en", "A monthly rate of 1% is what true rate?", RATE, "", "", "13.92% a month"),
    ("en", "Find the semi-annual rate.", RATE, "", "", "13.92% p.a."),
    ("en", "Find the total growth over 3 years.", RATE, "", "", "13.92% p.a."),
    ("en", "Which monthly rate equals that annual rate?", RATE, "", "", "13.92% p.a.|13.92% a month"),
    ("en", "What is the monthly payment over 3 years at 6% a year?", PAYMENT, "$50/mo", "", "$50 per year"),
    ("en", "What is the cost per person?", PAYMENT, "$50 per person|$50/person", "", "$50 per car"),
    ("de", "Wie hoch ist der Jahreszins?", RATE, "13,92 % p.a.|13,92 % pro Jahr", "", "13,92 % pro Monat"),
    ("fr", "Quel est le taux annuel ?", RATE, "13,92 % par an", "", "13,92 % par mois"),
    ("es", "¿Cuál es la tasa anual?", RATE, "13,92 % anual|13,92 % al año", "", "13,92 % mensual"),
]
COMPOUNDS = [
    ("de", "?", "answer: 21", "einundzwanzig", "zweiundzwanzig", "ein und zwanzig|einundzwanzigstel"),
    ("de", "?", "answer: 101235", "hunderteintausendzweihundertfünfunddreißig", "hunderttausend", ""),
    ("de", "?", "answer: 101", "hunderteins|einhundertundeins", "", "hundertund|hundertzehntel"),
    ("fr", "?", "answer: 97", "quatre-vingt-dix-sept|quatre vingt dix sept", "quatre-vingt-sept", ""),
    ("fr", "?", "answer: 1271", "mille deux cent soixante et onze", "mille deux cents", "soixante vingt"),
    ("fr", "?", "answer: 2", "deux", "trois cents", "deux cents"),
    ("es", "?", "answer: 532", "quinientos treinta y dos", "quinientos veintidós", "treinta quinientos"),
    ("es", "?", "answer: 32/3", "", "", "treinta y dos tercios"),
    ("es", "?", "answer: '[32, 5]'", "32 y 5", "treinta y cinco", "treinta y dos, cinco"),
]
SPANISH_LISTS = [
    ("es", "?", IN_X_AND_Y + "'[x + 1, 2*y]'", "x + 1 y 2y|x + 1; 2 y|x + 1 y y + y", "x + 1 y 3y", ""),
    ("es", "?", IN_X_AND_Y + "'[x + y, x - y]'", "x + y y x - y|x + y; x - y", "x - y y x + y", ""),
    ("es", "?", IN_X_AND_Y + "'[2*y, 3]'", "2y y 3|2 y y 3", "2y y -3", "2 y y x"),
    ("es", "?", IN_X_AND_Y + "'[2, x]'", "2; x", "2; xy", "2 y x|2, y x"),
    ("es", "?", "unknowns: x\nanswer: '[x + 1, x - 1]'", "x + 1 y x - 1|x + 1, y x - 1", "x y 1", ""),
    ("es", "Halle x e y.", "answer: '[2, 3]'", "y = 3, x = 2|x = 2 y y = 3", "x = 3, y = 2", ""),
    ("es", "Dé dos números y ponga x primero.", "answer: '[2, 3]'", "", "", "x = 2, y = 3|x = 3, y = 2"),
]
SHORT_OPTIONS = [
    ("en", "?", options("Reject H₀", "Do not reject H₀"), "reject|Reject.", "do not reject", "H0|not|accept"),
    ("en", "?", options("Fail to reject H₀", "Reject H₀"), "fail to reject", "reject", "to reject"),
    ("en", "?", options("Skewed left", "Skewed right", "Symmetric"), "left", "right", "skewed"),
    ("en", "?", options("Type II error", "Type I error"), "II|type II", "type I", "error"),
    ("en", "?", options("red apple", "green apple", "red wine"), "", "green|wine", "red|apple"),
    ("en", "?", options("Ann beats Bob", "Bob beats Ann"), "", "", "Ann|Bob|beats"),
    ("en", "?", options("not prime", "not even"), "", "", "prime"),
    ("en", "?", options("more than ten", "more than five"), "", "", "ten"),
    ("en", "?", options("3 metres", "1 metres"), "", "", "1"),
    ("de", "?", options("H₀ verwerfen", "H₀ nicht verwerfen"), "verwerfen", "nicht verwerfen", ""),
    ("fr", "?", options("Rejeter H₀", "Ne pas rejeter H₀"), "rejeter", "ne pas rejeter", ""),
]
SYNONYMS = """let: {ups: '["rise", "increase", "go up"]', downs: '["drop"]'}
answer: ups[0]
accept: response in ups and response not in downs"""
SHORT_TEXTS = [
    (
        "en",
        "?",
        SYNONYMS,
        "rise|Increase|go up",
        "fall|drops|go down",
        "increases|will increase|goes up|incrase",
    ),
    ("en", "?", "answer: '\"positive\"'", "Positive", "negative|zero|po", "pos|+ve|+"),
    ("en", "?", "answer: '\"Paris\"'", "paris", "-|+|Rome", "Par"),
]
OBJECTS = [
    (
        "en",
        "Accept or reject the project?",
        options("accept", "reject"),
        "Accept the project",
        "reject the project",
        "accept the loan",
    ),
    (
        "en",
        "Do you reject the null for the alternative?",
        options("reject", "accept"),
        "reject the null",
        "",
        "reject the alternative|accept the alternative",
    ),
    ("en", "Accept or decline?", options("accept", "reject"), "", "", "accept decline|accept or reject"),
]
LABELS = [
    (
        "en",
        "?",
        "answer: 0.224\nplaces: 3",
        "P(X>=4) = 0.224|P(X = 4) = 0.224",
        "P(X<=4) = 0.776",
        "P(X >= 0.224)",
    ),
    (
        "en",
        "?",
        "answer: '[51, 55]'",
        "95% CI: (51, 55)|95% interval = [51, 55]",
        "95% CI: (50, 55)",
        "95% outside: (51, 55)",
    ),
    ("en", "?", IN_X_AND_Y + "equation(y, 2*x)", "y-hat = 2x|yhat=2x|ŷ = 2x", "y hat = 3x", "Y = 2X"),
    ("en", "?", "unknowns: [y, h, a, t]\nanswer: y - h*a*t", "y-hat", "y", ""),
    ("en", "?", "unknowns: x\nanswer: x*exp(-2*x)/2", "½xe^(-2x)", "¼xe^(-2x)", ""),
    ("en", "Find the monthly payment.", PAYMENT, "$50 pcm", "$60 pcm", ""),
]
ROWS = [*AFTER, *PERIODS, *COMPOUNDS, *SPANISH_LISTS, *SHORT_OPTIONS, *SHORT_TEXTS, *OBJECTS, *LABELS]


@pytest.mark.parametrize(
    ("keys", "response", "note"),
    [
        (
            "answer: 7.234\nplaces: 2",
            "7.2",
            "That is the answer with fewer digits than the question asks for.",
        ),
        ("answer: 7.234\nplaces: 2", "7.3", ""),
        (
            "answer: 3 - sqrt(2)\nas: expression",
            "m=3, n=-1",
            "m=3, n=-1 is not one formula. Give only the result.",
        ),
    ],
)
def test_the_note_says_what_is_amiss(keys, response, note):
    assert variant(f"ask: Find it.\n{keys}").parts[0].mark(response).note == note


def test_unknowns_in_capitals_are_named_as_the_fault():
    [part] = variant(f"ask: Find the line.\n{IN_X_AND_Y}equation(y, 2*x)").parts
    assert "has the letter X" in part.mark("Y = 2X").note


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[3] or row[5])
def test_each_response_gets_its_verdict(row):
    language, ask, keys, *cells = row
    [part] = variant(f"ask: >-\n  {ask}\n{keys}", f"language: {language}\n").parts
    wanted = {
        text: verdict
        for verdict, texts in zip(("right", "wrong", "unclear"), cells, strict=True)
        for text in filter(None, texts.split("|"))
    }
    assert {text: part.mark(text).verdict for text in wanted} == wanted
