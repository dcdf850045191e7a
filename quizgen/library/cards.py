"""One card's YAML to a Card."""

import copyreg
import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from quizgen.core.errors import Faults, LimitError, QuizgenError
from quizgen.core.limits import EQUATIONS, Budget, spend
from quizgen.core.nodes import DisplayMath, Document, ItemList, Math, Paragraph
from quizgen.core.source import Source
from quizgen.language.formula import Formula, parse_equation
from quizgen.language.printing import name_latex
from quizgen.language.scope import Definitions, Names, Scope
from quizgen.language.syntax import checked_name
from quizgen.library.card_schema import CARD, FORMAT
from quizgen.library.images import Images
from quizgen.library.languages import read_language
from quizgen.library.model import Card, CardSource, Fact, Symbol
from quizgen.library.picture_names import read_possible_pictures
from quizgen.library.questions import QuestionReader, check_unique_ids
from quizgen.library.schema import Fields, Record
from quizgen.library.teaching import TeachingReader
from quizgen.library.yaml_tree import Node, read_yaml
from quizgen.text.maths.typst import to_typst
from quizgen.text.templating.template import Template
from quizgen.wording import cards as wording
from quizgen.wording.language import Language

_DELIMITED = re.compile(r"(?s)(\$\$?)(.+?)\1|\\[(\[](.+)\\[)\]]")  # $x$, $$x$$, \(x\) or \[x\]


def read_record(tree: Node, record: Record, faults: Faults) -> Fields:
    """The keys at a file's top level. A file in a later format is refused before its keys can mislead."""
    if tree.kind != "mapping":
        mend = "Write a `key: value` on each line, with a space after the colon."
        raise QuizgenError(f"This file is not a {record.noun}.", mend, tree.source.place)
    for key, value in tree.pairs:
        text = value.source.text
        if key.source.text == "format" and re.fullmatch("[0-9]{1,9}", text) and int(text) > FORMAT:
            cause = f"This {record.noun} is in format {text}, and this quizgen reads up to format {FORMAT}."
            raise QuizgenError(cause, "Upgrade quizgen.", value.source.place)
    fields: Fields | None = record.read(tree, record.noun, faults)
    return Fields(tree.source) if fields is None else fields


@lru_cache(maxsize=4096)
def card_from_source(source: CardSource, trusted: bool = False) -> Card:
    """A card read again, with no folder: in a worker process, or from an exam's own copy."""
    faults = Faults()
    with faults.gather():
        card = read_card(source, read_yaml(source.text, source.file, faults), None, faults, trusted=trusted)
    faults.raise_any()
    return card


# Compiled code cannot be pickled, so a card travels to another process as its source.
copyreg.pickle(Card, lambda card: (card_from_source, (card.source, True)))


def read_card(source: CardSource, tree: Node, folder: Path | None, faults: Faults, *, trusted: bool) -> Card:
    """The card in `tree`, whole only if nothing was added to `faults`. A `trusted` one is compiled on use."""
    before = len(faults.found)
    try:
        with Budget():  # one for the whole card, however many facts and questions share it
            fields, language = read_record(tree, CARD, faults), source.lesson.language
            with faults.gather():
                language = read_language(fields).within(language)
            with language.in_use():
                reader = _CardReader(fields, Images(folder, dict(source.images)), faults)
                return reader.whole_card(source, language, trusted=trusted)
    finally:
        _stop_at_the_limit(faults, before)


def _stop_at_the_limit(faults: Faults, start: int) -> None:
    """Raise the first out-of-steps fault, and drop those after it, which only follow from it."""
    for at, fault in enumerate(faults.found[start:], start):
        if fault.kind == "out-of-steps":
            del faults.found[at:]
            raise LimitError.of([replace(fault, mend=f"{fault.mend} Or split the card.")])


class _CardReader:
    def __init__(self, fields: Fields, images: Images, faults: Faults) -> None:
        self.fields, self.images, self.faults = fields, images, faults
        self._symbols: dict[str, Fields] = {}
        self._texts: list[Template] = []
        for key, symbol in fields.get("symbols", {}).items():
            with faults.gather(key.place):
                self._symbols[checked_name(key.text)] = symbol or Fields(key)
        self._latex = {name: self._symbol_latex(name, symbol) for name, symbol in self._symbols.items()}
        self.formula = self._formula()

    def whole_card(self, source: CardSource, language: Language, *, trusted: bool) -> Card:
        card, records = self._without_questions(source), self.fields.get("questions", [])
        card.language = language
        check_unique_ids([*self.fields.get("facts", []), *records], self.faults)
        reader = QuestionReader(card, self.formula, self.images, self.faults, self._symbols)
        card.questions = tuple(filter(None, [reader.question(each, trusted=trusted) for each in records]))
        if (teach := self.fields.get("teach")) and "text" in teach:
            card.read_teaching = TeachingReader(teach, self.formula, self._symbols, self.images).read
        with self.faults.gather():
            if not trusted and card.teaching:
                self._texts.append(card.teaching.template)
        card.texts = tuple(self._texts)
        if self.images.has_folder:  # or else the card came with all its pictures
            read_possible_pictures(card, self.images, self.faults)
        card.source = replace(source, images=self.images.packed())
        return card

    def _without_questions(self, source: CardSource) -> Card:
        fields = self.fields
        card_id, title, tags = fields.get("id", ""), fields.get("title", ""), tuple(fields.get("tags", []))
        shown, explain = self._shown_formula(), self._text(fields.get("explain"))
        symbols = tuple(self._symbol(name, symbol) for name, symbol in self._symbols.items())
        usual_front = (Paragraph((_prompt(title, has_formula="formula" in fields.nodes),)),)
        front = self._text(fields.get("prompt")) or usual_front
        if "prompt" in fields and not {"formula", "display"} & fields.nodes.keys():
            cause = "`prompt` asks for the card's formula, and there is none."
            self.faults.add(
                cause, "Add `formula` or `display`, or make it a fact.", fields.place_of("prompt")
            )
        return Card(
            source=source,
            id=card_id,
            title=title,
            namespace=fields.get("namespace", source.lesson.namespace),
            tags=tags,
            formula=shown,
            symbols=symbols,
            explain=explain,
            read_image=self.images,
            formula_fact=Fact(card_id, front, (*shown, *_legend(symbols), *explain), tags) if shown else None,
            facts=tuple(self._fact(fact, card_id, tags) for fact in fields.get("facts", [])),
        )

    def _text(self, source: Source | None) -> Document:
        if source:
            with self.faults.gather():
                self._texts.append(Template(source, Names(), self.images))
                return self._texts[-1].render(Scope(Definitions()))
        return ()

    def _fact(self, fact: Fields, card_id: str, tags: tuple[str, ...]) -> Fact:
        front, back = self._text(fact.get("front")), self._text(fact.get("back"))
        all_tags = tuple(dict.fromkeys([*tags, *fact.get("tags", [])]))
        return Fact(f"{card_id}/{fact.get('id')}", front, back, all_tags)

    def _symbol(self, name: str, symbol: Fields) -> Symbol:
        means = self._text(symbol.get("means"))
        if len(means) == 1 and isinstance(means[0], Paragraph):
            return Symbol(name, self._latex[name], means[0].children)
        if means:
            mend = "Move the rest to `explain`."
            self.faults.add("`means` takes one line of text.", mend, symbol.place_of("means"))
        return Symbol(name, self._latex[name], ())

    def _symbol_latex(self, name: str, symbol: Fields) -> str:
        if "latex" in symbol:
            with self.faults.gather(symbol.place_of("latex")):
                symbol["latex"] = _checked_latex(symbol["latex"])
                return str(symbol["latex"])
        return name_latex(name)

    def _formula(self) -> Formula | None:
        if "formula" not in self.fields.nodes:
            return None
        sources, equations = self.fields.get("formula", []), []
        if len(sources) > EQUATIONS:
            cause = f"The formula passes the limit of {EQUATIONS} equations."
            raise LimitError(cause, "Split the card.", self.fields.place_of("formula"))
        for source in sources:
            with self.faults.gather(source.place):
                equations.append(parse_equation(source))
        latex = {name: self._latex[name] for name, symbol in self._symbols.items() if "latex" in symbol}
        assumed = {name: tuple(symbol.get("assume", ())) for name, symbol in self._symbols.items()}
        return Formula(tuple(equations), latex, assumed, is_whole=len(equations) == len(sources) > 0)

    def _shown_formula(self) -> Document:
        display = self.fields.get("display")
        with self.faults.gather(self.fields.place_of("display" if display else "formula")):
            if display:
                return (DisplayMath(_checked_latex(display.text)),)
            if self.formula:
                return tuple(DisplayMath(_checked_latex(line)) for line in self.formula.latex())
        return ()


def _checked_latex(text: str) -> str:
    """LaTeX, without the delimiters that an author may put around it out of habit."""
    spend(300 + 20 * len(text))
    delimited = _DELIMITED.fullmatch(text.strip())
    latex = ((delimited[2] or delimited[3]) if delimited else text).strip()
    to_typst(latex, display=True)
    return latex


def _prompt(title: str, *, has_formula: bool) -> str:
    if title.endswith(("?", ".", "!")):
        message = wording.STATE_FORMULA_AFTER_SENTENCE if has_formula else wording.STATE_RULE_AFTER_SENTENCE
    else:
        message = wording.STATE_FORMULA if has_formula else wording.STATE_RULE
    return message(title=title)


def _legend(symbols: tuple[Symbol, ...]) -> Document:
    items = tuple((Paragraph((Math(each.latex), ": ", *each.means)),) for each in symbols if each.means)
    return (ItemList(items),) if items else ()
