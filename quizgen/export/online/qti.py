"""One variant as a QTI 1.2 item, in the shapes that Canvas itself exports."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from quizgen.core.nodes import Document
from quizgen.export.online.markup import Page, add, decimal, variant_identifier, variant_name, xml
from quizgen.online.homework import Item
from quizgen.online.posed import Band, EssayBox, NumberBox, Options, Posed, PosedPart, WordBox
from quizgen.online.systems import CannotSetError
from quizgen.text.writers.plain import TextWriter

PICTURES = "images"
_LONGEST_TEXT = 16_384  # characters; Canvas puts a notice in place of a longer question
_LINK_GROWTH = 200  # allowed for each picture, whose address Canvas lengthens
_RESPONSE = "response1"
_SOLUTION = "general_fb"  # Canvas sorts feedback by words in its identifier
_AS_WRITTEN = TextWriter(str, lambda latex, displayed: latex)


def canvas_item(posed: Posed, title: str) -> Item:
    page, ident = Page(PICTURES, posed.question.card.language), variant_identifier(posed, title)
    wording = page.question(posed, lambda part: f"[{_blank(part, ident)}]")
    item, presentation = _item(ident, variant_name(posed), _type(posed), wording)
    rules = add(item, "resprocessing")
    add(rules, "outcomes/decvar", varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
    _add_feedback(item, _rule(rules, goes_on=True), _SOLUTION, page.solutions(posed))
    add(rules[-1][0], "other")
    field = posed.parts[0].field
    if posed.is_embedded:
        _add_menus(presentation, rules, posed, ident)
    elif isinstance(field, Options):
        _add_options(item, presentation, rules, field, page)
    else:
        _add_box(presentation, rules, field)
    return Item(xml(item), page.pictures, page.remarks)


def text_item(ident: str, text: Document, page: Page) -> Element:
    """Text between two questions."""
    return _item(ident, "Text", "text_only_question", page.passage(text))[0]


def _item(ident: str, name: str, kind: str, wording: str) -> tuple[Element, Element]:
    if len(wording) + _LINK_GROWTH * wording.count("<img ") > _LONGEST_TEXT:
        cause = f"As HTML, the text passes Canvas's limit of {_LONGEST_TEXT:,} characters."
        raise CannotSetError(cause, "Shorten it, or make a table smaller.")
    item = Element("item", ident=ident, title=name)
    field = add(item, "itemmetadata/qtimetadata/qtimetadatafield")
    add(field, "fieldlabel", "question_type")
    add(field, "fieldentry", kind)
    presentation = add(item, "presentation")
    _add_html(presentation, f"<div>{wording}</div>")
    return item, presentation


def _type(posed: Posed) -> str:
    field = posed.parts[0].field
    if posed.is_embedded:
        return "multiple_dropdowns_question"
    if isinstance(field, Options):
        return "multiple_answers_question" if field.takes_many else "multiple_choice_question"
    return {NumberBox: "numerical_question", WordBox: "short_answer_question", EssayBox: "essay_question"}[
        type(field)
    ]


def _blank(part: PosedPart, ident: str) -> str:
    """A name that no author will have written in square brackets."""
    return f"{part.label}_{ident[-6:]}"


def _add_html(parent: Element, html: str) -> None:
    add(parent, "material/mattext", html, texttype="text/html")


def _rule(rules: Element, *, goes_on: bool) -> Element:
    """A new rule, whose first child is its empty condition."""
    rule = add(rules, "respcondition", **{"continue": "Yes" if goes_on else "No"})
    add(rule, "conditionvar")
    return rule


def _full_marks(rules: Element) -> Element:
    """The condition of a new rule that gives them."""
    rule = _rule(rules, goes_on=False)
    add(rule, "setvar", "100", action="Set", varname="SCORE")
    return rule[0]


def _add_feedback(item: Element, rule: Element, ident: str, html: str) -> None:
    add(rule, "displayfeedback", feedbacktype="Response", linkrefid=ident)
    _add_html(add(add(item, "itemfeedback", ident=ident), "flow_mat"), html)


def _add_box(presentation: Element, rules: Element, field: NumberBox | WordBox | EssayBox) -> None:
    """Only right responses are listed, since Canvas gives full marks for any that is."""
    response = add(presentation, "response_str", ident=_RESPONSE, rcardinality="Single")
    box = add(response, "render_fib", fibtype="Decimal" if isinstance(field, NumberBox) else "String")
    add(box, "response_label", ident="answer1")
    if isinstance(field, NumberBox):
        _add_bands(rules, (band for band in field.responses if band.credit == 1))
    elif isinstance(field, WordBox):
        for word in (each for each in field.responses if each.credit == 1):
            add(_full_marks(rules), "varequal", word.text, respident=_RESPONSE)


def _add_bands(rules: Element, bands: Iterable[Band]) -> None:
    for band in bands:
        either = add(_full_marks(rules), "or")
        add(either, "varequal", decimal(band.value), respident=_RESPONSE)
        between = add(either, "and")
        add(between, "vargte", decimal(band.value - band.margin), respident=_RESPONSE)
        add(between, "varlte", decimal(band.value + band.margin), respident=_RESPONSE)


def _add_options(item: Element, presentation: Element, rules: Element, field: Options, page: Page) -> None:
    cardinality = "Multiple" if field.takes_many else "Single"
    listed = add(
        add(presentation, "response_lid", ident=_RESPONSE, rcardinality=cardinality), "render_choice"
    )
    options = {f"option{at}": option for at, option in enumerate(field.responses, 1)}
    for ident, option in options.items():
        _add_html(add(listed, "response_label", ident=ident), page.short(option.says))
        if option.why:
            rule = _rule(rules, goes_on=True)
            add(rule[0], "varequal", ident, respident=_RESPONSE)
            _add_feedback(item, rule, f"{ident}_fb", page.passage(option.why))
    if field.takes_many:
        every = add(_full_marks(rules), "and")
        for ident, option in options.items():
            add(every, "varequal" if option.credit > 0 else "not/varequal", ident, respident=_RESPONSE)
    else:
        right = next(ident for ident, option in options.items() if option.credit == 1)
        add(_full_marks(rules), "varequal", right, respident=_RESPONSE)


def _add_menus(presentation: Element, rules: Element, posed: Posed, ident: str) -> None:
    for part in posed.parts:
        assert isinstance(part.field, Options)
        name = _blank(part, ident)
        response = add(presentation, "response_lid", ident=f"response_{name}")
        add(response, "material/mattext", name)
        listed = add(response, "render_choice")
        for at, option in enumerate(part.field.responses, 1):
            label = add(listed, "response_label", ident=f"{part.label}{at}")
            add(label, "material/mattext", _AS_WRITTEN.document(option.says), texttype="text/plain")
            if option.credit == 1:
                rule = _rule(rules, goes_on=True)
                add(rule[0], "varequal", f"{part.label}{at}", respident=f"response_{name}")
                add(rule, "setvar", f"{100 / len(posed.parts):.2f}", action="Add", varname="SCORE")
