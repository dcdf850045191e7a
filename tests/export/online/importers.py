"""Small readers and markers that follow the rules of Moodle's and Canvas's importers. They use nothing of ours."""

import base64
import html
import re
from dataclasses import dataclass, field
from decimal import Decimal
from xml.etree import ElementTree
from zipfile import ZipFile

MOODLE_WEIGHTS = [0, 5, 10, 100 / 9, 12.5, 100 / 7, 100 / 6, 20, 25, 30, 100 / 3, 40, 50, 60, 200 / 3, 70, 75, 80, 250 / 3, 90, 100]  # fmt: skip
FIELD_START = re.compile(r"\{(\d*):(NUMERICAL|NM|SHORTANSWER|SA|MULTICHOICE(?:_V)?|MC|MULTIRESPONSE):")


@dataclass
class Answer:
    text: str
    credit: float
    margin: str = "0"
    feedback: str = ""


@dataclass
class Field:
    system: str
    kind: str  # number, word, one, menu, many or essay
    answers: list
    weight: int = 1

    def match(self, typed):
        return next((each for each in self.answers if self.takes(each, typed)), Answer("", 0))

    def takes(self, answer, typed):
        if self.kind == "word":
            return typed.strip().lower() == answer.text.lower()
        if self.system == "canvas":
            return abs(Decimal(typed) - Decimal(answer.text)) <= Decimal(answer.margin)
        value = float(answer.text)
        margin = float(answer.margin) + 1e-14 * max(1, abs(value))
        return value - margin <= float(typed) <= value + margin

    def ticked(self, places):
        credits = [self.answers[at].credit for at in places]
        if self.system == "canvas":
            right = sum(each.credit for each in self.answers)
            credits = [(1 if each else -1) / right for each in credits]
        return min(max(sum(credits), 0), 1)


@dataclass
class Imported:
    name: str
    kind: str
    ident: str
    text: str
    feedback: str
    fields: list
    pictures: dict


@dataclass
class Group:
    name: str
    points: float = 0
    questions: list = field(default_factory=list)


def seen(markup):
    """The text that a browser shows, before MathJax."""
    return html.unescape(re.sub("<[^>]*>", "", markup))


def read_moodle(path):
    """A group for each category. Text between questions is in the first."""
    groups = []
    for node in ElementTree.parse(path).getroot():
        if node.get("type") == "category":
            names = node.findtext("category/text").replace("//", "\0").split("/")
            assert names[0] == "top"
            groups.append(Group([html.unescape(name.replace("\0", "/")).strip() for name in names[1:]]))
        else:
            groups[-1].points = float(node.findtext("defaultgrade", "0"))
            groups[-1].questions.append(moodle_question(node))
    idents = [each.ident for group in groups for each in group.questions if each.ident]
    assert len(set(idents)) == len(idents), "Moodle drops a repeated idnumber"
    return groups


def moodle_question(node):
    kind, text, pictures = node.get("type"), node.findtext("questiontext/text"), {}
    for holder in node.iterfind(".//text/.."):
        files = {each.get("name"): base64.b64decode(each.text) for each in holder.findall("file")}
        assert set(re.findall('@@PLUGINFILE@@/([^"]*)', holder.findtext("text"))) == set(files)
        pictures |= files
    answers = [moodle_answer(each) for each in node.findall("answer")]
    if kind == "cloze":
        text, fields = cloze(text)
    elif kind == "multichoice":
        assert (node.findtext("shuffleanswers"), node.findtext("answernumbering")) == ("false", "none")
        fields = [Field("moodle", "one" if node.findtext("single") == "true" else "many", answers)]
    elif kind == "description":
        fields = []
    else:
        fields = [
            Field("moodle", {"numerical": "number", "shortanswer": "word", "essay": "essay"}[kind], answers)
        ]
    name, feedback = node.findtext("name/text"), node.findtext("generalfeedback/text", "")
    return Imported(name, kind, node.findtext("idnumber"), text, feedback, fields, pictures)


def moodle_answer(node):
    weight = float(node.get("fraction"))
    assert any(abs(abs(weight) - each) < 0.001 for each in MOODLE_WEIGHTS), "Moodle refuses this weight"
    return Answer(
        node.findtext("text"),
        weight / 100,
        node.findtext("tolerance", "0"),
        node.findtext("feedback/text", ""),
    )


def cloze(text):
    """The text with {#1} and so on for its fields, and those."""
    assert "{#" not in text
    fields = []
    while start := FIELD_START.search(text):
        end = re.compile(r"(?<!\\)\}").search(text, start.end())
        kind = {"NUMERICAL": "number", "SHORTANSWER": "word", "MULTICHOICE": "menu", "MULTICHOICE_V": "one", "MULTIRESPONSE": "many"}[start[2]]  # fmt: skip
        body = text[start.end() : end.start()]
        assert "@@PLUGINFILE@@" not in body, "a field has no files"
        answers = [cloze_answer(each, kind) for each in re.split(r"(?<!\\)~", body)]
        if kind == "many":
            total = sum(each.credit for each in answers if each.credit > 0)
            for each in answers:
                each.credit /= total if each.credit > 0 else 1
        else:
            assert any(each.credit == 1 for each in answers)
        fields.append(Field("moodle", kind, answers, int(start[1])))
        text = f"{text[: start.start()]}{{#{len(fields)}}}{text[end.end() :]}"
    return text, fields


def cloze_answer(text, kind):
    lead = re.match(r"=|%(-?[\d.]+)%|", text)
    credit = 1 if lead[0] == "=" else float(lead[1] or 0) / 100
    pieces = re.split(r"(?<!\\)(?<!&)(?<!&amp;)#", text[lead.end() :], maxsplit=1)
    answer, feedback = (
        html.unescape(each).replace(r"\}", "}").replace(r"\#", "#") for each in [*pieces, ""][:2]
    )
    answer, margin = answer.split(":") if kind == "number" else (answer, "0")
    return Answer(answer, credit, margin, feedback)


def without_namespaces(data):
    root = ElementTree.fromstring(data)
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
    return root


def read_canvas(path):
    """A group for each that selects a question, and one of no points for each text between them."""
    with ZipFile(path) as package:
        files = {name: package.read(name) for name in package.namelist()}
    manifest = without_namespaces(files.pop("imsmanifest.xml"))
    assert {each.get("href") for each in manifest.iter("file")} == set(files), (
        "a file that is not listed is lost"
    )
    quiz = without_namespaces(files[manifest.find(".//resource[@type='imsqti_xmlv1p2']/file").get("href")])
    settings = without_namespaces(files[f"{quiz[0].get('ident')}/assessment_meta.xml"])
    assert settings.findtext("shuffle_answers") == "false"
    idents = [each.get("ident") for tag in ("section", "item") for each in quiz.iter(tag)]
    assert len(set(idents)) == len(idents) and all(re.fullmatch(r"[a-z]\w+", each) for each in idents)
    groups = []
    for node in quiz.find("assessment/section"):
        assert node.tag == "item" or node.findtext(".//selection_number") == "1"
        questions = [canvas_question(each, files) for each in node.iter("item")]
        groups.append(
            Group(
                [settings.findtext("title"), node.get("title")],
                float(node.findtext(".//points_per_item", "0")),
                questions,
            )
        )
    assert float(settings.findtext("points_possible")) == sum(group.points for group in groups)
    return groups


def canvas_question(node, files):
    kind, text = node.findtext(".//fieldentry"), node.findtext("presentation/material/mattext")
    markup = "".join(each.text for each in node.iterfind(".//mattext[@texttype='text/html']"))
    assert len(text) <= 16_384 and "<svg" not in markup and 'src="data:' not in markup
    pictures = {name: files[name] for name in re.findall('<img [^>]*src="([^"]*)"', markup)}
    feedback = {each.get("ident"): each.findtext(".//mattext") for each in node.findall("itemfeedback")}
    rules = node.findall("resprocessing/respcondition")
    if kind == "multiple_dropdowns_question":
        text, fields = canvas_menus(node, text)
    elif kind == "numerical_question":  # every condition earns full marks, whatever it sets
        bands = [(each.findtext("varequal"), each.findtext("and/varlte")) for each in node.iter("or")]
        fields = [
            Field(
                "canvas",
                "number",
                [Answer(value, 1, str(Decimal(top) - Decimal(value))) for value, top in bands],
            )
        ]
    elif kind == "short_answer_question":
        fields = [Field("canvas", "word", [Answer(each.text, 1) for each in node.iter("varequal")])]
    elif kind in ("multiple_choice_question", "multiple_answers_question"):
        right = [each.text for rule in rules if rule.findtext("setvar") == "100" for path in ("*/varequal", "*/and/varequal") for each in rule.findall(path)]  # fmt: skip
        said = {rule.findtext("*/varequal"): feedback[link.get("linkrefid")] for rule in rules for link in rule.findall("displayfeedback")}  # fmt: skip
        options = [(each.get("ident"), each.findtext(".//mattext")) for each in node.iter("response_label")]
        answers = [Answer(says, int(ident in right), feedback=said.get(ident, "")) for ident, says in options]
        fields = [Field("canvas", "one" if "choice" in kind else "many", answers)]
    else:
        fields = {"essay_question": [Field("canvas", "essay", [])], "text_only_question": []}[kind]
    return Imported(
        node.get("title"), kind, node.get("ident"), text, feedback.get("general_fb", ""), fields, pictures
    )


def canvas_menus(node, text):
    right = [rule.findtext("*/varequal") for rule in node.iterfind(".//setvar[@action='Add']/..")]
    idents = [each.get("ident") for each in node.iter("response_label")]
    assert len(set(idents)) == len(idents)
    fields = []
    for menu in node.iter("response_lid"):
        labels = menu.iter("response_label")
        answers = [
            Answer(html.escape(each.findtext(".//mattext")), int(each.get("ident") in right))
            for each in labels
        ]
        fields.append(Field("canvas", "menu", answers))
        blank = f"[{menu.get('ident').removeprefix('response_')}]"
        assert text.count(blank) == 1
        text = text.replace(blank, f"{{#{len(fields)}}}")
    return text, fields
