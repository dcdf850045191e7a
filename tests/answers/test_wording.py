from gettext import NullTranslations

from quizgen.wording.message import translated
from tests.support import variant


class German(NullTranslations):
    def gettext(self, message):
        known = {
            "Give a percentage {precision}.": "Geben Sie {precision} einen Prozentsatz an.",
            "yes, y, true, t": "ja, j",
            "{text} is neither yes nor no.": "{text} ist weder ja noch nein.",
        }
        return known.get(message, message)

    def ngettext(self, singular, plural, count):
        return "auf eine Stelle genau" if count == 1 else "auf {count} Stellen genau"


def test_instructions_response_words_and_notes_come_from_the_catalogue():
    with translated(German()):
        share = variant("ask: x\nanswer: 1/3\nas: percent\nplaces: 2").parts[0]
        truth = variant("ask: x\nanswer: true").parts[0]
        assert share.instruction == "Geben Sie auf 2 Stellen genau einen Prozentsatz an."
        assert truth.mark("Ja").verdict == "right"
        assert truth.mark("hm").note == "hm ist weder ja noch nein."
    assert truth.mark("Ja").verdict == "unclear"
