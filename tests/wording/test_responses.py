"""Responses as students write them in German, French and Spanish. The table is model-labelled.

Each is labelled right or wrong by what it means. quizgen may call either unclear, but never the opposite.
"""

from functools import cache

import pytest

from tests.support import variant

MONEY = "answer: 4000.5\nas: money\nunit: €"
CENTS = "answer: 0.5\nas: money\nunit: €"
PERCENT = "answer: 3/8\nas: percent"
ROOTS = "answer: '[2, 3]'\nas: set"
DECIMALS = "answer: '[1.5, 2.25]'"
INTERVAL = "answer: interval(0.5, 2)"
LENGTH = "answer: 1500\nunit: m\nunits: convert"
LETTERS = """answer: '["x", "z"]'"""
FORMULAS = "unknowns: [x, y]\nanswer: '[x + 1, 2*y]'"
STATEMENTS = "statements: [{says: p, holds: true}, {says: q, holds: false}, {says: r, holds: true}]"

# Each row has a question, its keys, its right responses and its wrong ones, with | between responses.
GERMAN = [
    (
        "Wie viel?",
        MONEY,
        "4.000,50 €|4000,50 Euro|4 000,5|EUR 4000,50|ca. 4000,50 €",
        "4.000 €|4,50 €|4000,50 $",
    ),
    ("Wie viel?", CENTS, "0,50 €|50 Cent|50 ct", "50 €|5 Cent"),
    ("Welcher Anteil?", PERCENT, "37,5 %|37,5 Prozent|37,50%", "3,75 %|über 37,5 %|37,5 Promille"),
    ("Wie groß ist die Chance?", "answer: 3/8", "3/8|0,375|drei Achtel|3 von 8", "8 von 3|3 zu 8|8 über 3"),
    (
        "Wie viele Kugeln sind in mindestens einer Urne?",
        "answer: 12",
        "zwölf|Zwoelf|12 Kugeln|Es sind 12 Kugeln.|Antwort: 12|n = 12|genau 12",
        "elf|nicht 12|mindestens 12|mehr als 12|12 oder 13|vielleicht 12|minus zwölf|12 Millionen|keine",
    ),
    ("Wie viele?", "answer: 21", "einundzwanzig", "zwölf|ein und zwanzig tausend"),
    ("Wie viele?", "answer: 10**9", "1 Milliarde|1 Mrd.|1.000.000.000", "eine Billion|1 Mio."),
    ("Wie viele?", "answer: 1500000", "1,5 Millionen|1,5 Mio|anderthalb Millionen", "1,5 Milliarden"),
    ("Wie viel?", "answer: 3/2", "1,5|ein einhalb|eineinhalb|drei halbe", "ein halb|15"),
    ("Was ist das Inverse von 4?", "answer: 4", "4", "das Inverse von 4"),
    ("Wie kalt?", "answer: -5\nunit: °C", "-5 °C|minus 5 Grad|5 Grad unter null", "5 Grad"),
    ("Wie lange?", "answer: 5\nunit: min", "5 Minuten|5 Min.", "5 Stunden|5 Sekunden"),
    ("Wie weit?", LENGTH, "1,5 km|1,5 Kilometer|1.500 Meter", "1,5 Meter|1500 Zentimeter"),
    ("Wie weit?", "answer: 90\nunit: degree\nunits: convert", "90 Grad|90 grad|90°", "100 Grad|100 grad"),
    ("Welche?", ROOTS, "2 und 3|3; 2|x = 2 oder x = 3|L = {2; 3}", "2 und 4|2 bis 4|keine Lösung"),
    ("Welche?", DECIMALS, "1,5; 2,25|1,5 und 2,25", "2,25; 1,5"),
    ("Wo?", INTERVAL, "[0,5; 2]|0,5 ≤ x ≤ 2|x >= 0,5 und x <= 2", "]0,5; 2[|alle reellen Zahlen"),
    (
        "Prim?",
        "answer: true",
        "Ja|ja, weil 7 prim ist|stimmt",
        "Nein.|stimmt nicht|ja, vielleicht|ja oder nein",
    ),
    ("Welche?", STATEMENTS, "A und C|nur A und C", "alle|keine|nicht A und C|A oder C"),
]
FRENCH = [
    ("Combien ?", MONEY, "4 000,50 €|4000,50 euros|4000,5|environ 4000,50 €|4000€50", "4 000 €|4000,50 $"),
    ("Combien ?", CENTS, "0,50 €|50 centimes|50 cents", "50 €|5 centimes"),
    ("Quelle part ?", PERCENT, "37,5 %|37,5 pour cent", "3,75 %|plus de 37,5 %|37,5 pour mille"),
    (
        "Quelle probabilité ?",
        "answer: 3/8",
        "0,375|trois huitièmes|3 sur 8|3 chances sur 8",
        "8 sur 3|3 contre 8",
    ),
    (
        "Combien de boules y a-t-il dans au moins une urne ?",
        "answer: 9",
        "neuf|9 boules|Il y a 9 boules.|Réponse : 9|n = 9|c'est 9|donc 9",
        "dix-neuf|pas 9|au moins 9|moins de 9|9 ou 10|peut-être 9|moins neuf|9 millions|une chance sur 9",
    ),
    ("Combien de fois dix ou vingt ?", "answer: 90", "quatre-vingt-dix|nonante", "quatre-vingts|neuf"),
    ("Combien de fois dix ou vingt ?", "answer: 4", "quatre", "quatre vingt|quatre vingt dix|quatre cents"),
    ("Combien ?", "answer: 21", "vingt et un|vingt-et-un", "vingt|vingt-deux"),
    ("Combien ?", "answer: 10**9", "un milliard|1 000 000 000", "un billion|un million"),
    ("Combien ?", "answer: 1500000", "1,5 million|un million et demi", "1,5 milliard"),
    ("Combien ?", "answer: 1/3", "un tiers|1/3", "deux tiers|un demi|troisième"),
    ("Combien ?", "answer: 2", "deux|2ème", "2e|deux cents"),
    ("Quel est l'inverse de 4 ?", "answer: 4", "4", "l'inverse de 4"),
    ("Quelle température ?", "answer: -5\nunit: °C", "-5 °C|moins 5 degrés|-5 degres", "5 degrés"),
    ("Quelle distance ?", LENGTH, "1,5 km|1,5 kilomètres|1 500 metres", "1,5 mètre"),
    ("Lesquelles ?", ROOTS, "2 et 3|3 ; 2|x = 2 ou x = 3|S = {2 ; 3}", "2 et 4|de 2 à 4|pas de solution"),
    ("Lesquelles ?", DECIMALS, "1,5 ; 2,25|1,5 et 2,25", "2,25 ; 1,5"),
    ("Où ?", INTERVAL, "[0,5 ; 2]|x ∈ [0,5 ; 2]", "]0,5 ; 2[|[0,5 ; 2[|]-inf ; 2]|tous les réels"),
    (
        "Premier ?",
        "answer: true",
        "Oui|oui, car 7 est premier|Vrai",
        "Non.|pas vrai|oui, peut-être|oui et non",
    ),
    ("Lesquelles ?", STATEMENTS, "A et C|les réponses A et C", "toutes|aucune|ni A ni C|A ou C"),
]
SPANISH = [
    ("¿Cuánto?", MONEY, "4.000,50 €|4000,50 euros|4000.50|unos 4000,50 €|4000'50", "4.000 €|4000,50 dólares"),
    ("¿Cuánto?", CENTS, "0,50 €|50 céntimos|50 centimos", "50 €|5 céntimos"),
    ("¿Qué parte?", PERCENT, "37,5 %|37,5 por ciento|el 37,5 %", "3,75 %|más del 37,5 %|37,5 por mil"),
    ("¿Qué probabilidad?", "answer: 3/8", "0,375|tres octavos|3 de 8|3 de cada 8", "8 de 3|8 sobre 3"),
    (
        "¿Cuántas bolas hay en al menos una urna?",
        "answer: 11",
        "once|11 bolas|Hay 11 bolas.|Respuesta: 11|n = 11|son 11",
        "uno|no es 11|al menos 11|menos de 11|11 o 12|quizás 11|¿11?|menos once|11 mil|ninguna",
    ),
    ("¿Cuántos?", "answer: 32", "treinta y dos", "treinta|treinta y tres"),
    ("¿Cuántos?", "answer: 10**9", "mil millones|1.000 millones", "un billón|un millon"),
    ("¿Cuántos?", "answer: 1500000", "1,5 millones|un millón y medio", "1,5 billones"),
    ("De 2 millones de personas, ¿cuántas personas?", "answer: 3", "3 personas", "3 millones personas"),
    ("¿Cuál es el inverso de 4?", "answer: 4", "4", "el inverso de 4"),
    ("¿Qué temperatura?", "answer: -5\nunit: °C", "-5 ºC|menos 5 grados|5 grados bajo cero", "5 grados"),
    ("¿Qué distancia?", LENGTH, "1,5 km|1,5 kilómetros|1500 metros|1,5 mil metros", "1,5 metros"),
    ("¿Cuáles?", ROOTS, "2 y 3|3; 2|x = 2 o x = 3|y = 2 o y = 3|y = 2, y = 3", "2 y 4|de 2 a 4|sin solución"),
    ("¿Cuáles?", DECIMALS, "1,5; 2,25|1,5 y 2,25", "2,25; 1,5"),
    ("¿Dónde?", INTERVAL, "[0,5; 2]|x >= 0,5 y x <= 2|0,5 <= y <= 2", "(0,5; 2)|todos los reales"),
    ("¿Primo?", "answer: true", "Sí|si|sí, porque 7 es primo|V", "No.|no sé|sí, quizás|sí o no"),
    ("¿Cuáles?", STATEMENTS, "A y C|la A y la C", "todas|ninguna|ni A ni C|A o C"),
    # "y" and "o" join the items of a list, but are letters too.
    ("¿Qué letras?", LETTERS, "x, z|x z", "x, y, z|x, z, y|x y z o"),
    ("¿Qué letras?", """answer: '["A", "C"]'""", "A y C", "A, Y, C|C y A"),
    ("Halle x e y.", "answer: '[2, 3]'", "x = 2, y = 3|x = 2 y y = 3", "x = 3, y = 2|y = 2, x = 3"),
    ("Halle y, luego x.", "answer: '[2, 3]'", "y = 2, x = 3|x = 3, y = 2", "x = 2, y = 3"),
    ("¿Cuáles?", "unknowns: x\nanswer: '[x + 1, 2]'", "x + 1 y 2", "x + 1; 2y"),
    ("¿Cuáles?", FORMULAS, "x + 1; 2y|x+1, 2 y|1 + x y 2y", "x + 1; 2"),
    (
        "¿Cuáles?",
        "unknowns: [x, y]\nanswer: '[x + 1, 2*x]'",
        "x+1; 2x",
        "x + 1; 2x y|x + 1; 2x; y|x + 1; y 2x",
    ),
]
TABLES = {"de": GERMAN, "fr": FRENCH, "es": SPANISH}


@cache
def marks(code):
    """The label, verdict and text of each response in the language's table."""
    found = []
    for ask, keys, right, wrong in TABLES[code]:
        part = variant(f"ask: {ask}\n{keys}", f"language: {code}\n").parts[0]
        for label, texts in (("right", right), ("wrong", wrong)):
            found += [(label, part.mark(text).verdict, text) for text in texts.split("|")]
    return found


@pytest.mark.parametrize("code", TABLES)
def test_no_response_is_misjudged(code):
    assert [
        (text, verdict) for label, verdict, text in marks(code) if verdict not in (label, "unclear")
    ] == []


@pytest.mark.parametrize("code", TABLES)
def test_few_right_responses_are_unclear(code):
    right = [(verdict, text) for label, verdict, text in marks(code) if label == "right"]
    unclear = [text for verdict, text in right if verdict == "unclear"]
    assert len(unclear) <= 0.2 * len(right), unclear
