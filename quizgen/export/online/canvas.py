"""A QTI 1.2 package for Canvas: one quiz, with a question group for each of ours."""

import io
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from quizgen.core.nodes import Document
from quizgen.core.rounding import rounded
from quizgen.export.online.markup import DECLARATION, Page, add, decimal, identifier, xml
from quizgen.export.online.qti import PICTURES, text_item
from quizgen.online.groups import Group
from quizgen.online.homework import Homework, Item
from quizgen.wording.language import CURRENT

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_MANIFEST = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_SETTINGS = "http://canvas.instructure.com/xsd/cccv1p0"
_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


def canvas_file(homework: Homework, title: str, instructions: Document) -> bytes:
    ident, page = identifier(title), Page(PICTURES, CURRENT.get())
    quiz, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    documents = {
        quiz: _quiz(homework, title, ident, instructions, page),
        settings: _settings(homework, title, ident),
    }
    named = [page.pictures, *(item.pictures for _, items in homework.groups for item in items)]
    pictures = {f"{PICTURES}/{name}": data for each in named for name, data in each.items()}
    documents["imsmanifest.xml"] = _manifest(ident, quiz, settings, list(pictures))
    files = {name: (DECLARATION + xml(root)).encode() for name, root in documents.items()}
    package = io.BytesIO()
    with ZipFile(package, "w") as archive:
        for name, data in (files | pictures).items():
            entry = ZipInfo(name)  # it has a fixed date, so the same seed gives the same bytes
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return package.getvalue()


def _quiz(homework: Homework, title: str, ident: str, instructions: Document, page: Page) -> Element:
    root = Element("questestinterop", xmlns=_QTI)
    quiz = add(add(root, "assessment", ident=ident, title=title), "section", ident="root_section")
    if instructions:
        quiz.append(text_item(identifier(title, "instructions"), instructions, page))
    for group, items in homework.groups:
        if group.lead:
            quiz.append(text_item(identifier(title, "lead", group.number), group.lead, page))
        _add_group(quiz, group, items, title)
    return root


def _add_group(quiz: Element, group: Group, items: list[Item], title: str) -> None:
    first = group.shares[0]
    ident = identifier(title, "group", first.question.card.namespace, first.question.full_id, first.turn)
    name = first.question.full_id + (", …" if len(group.shares) > 1 else "")
    section = add(quiz, "section", ident=ident, title=name)
    selection = add(section, "selection_ordering/selection")
    add(selection, "selection_number", "1")
    add(selection, "selection_extension/points_per_item", decimal(rounded(group.points, 7)))
    section.extend(fromstring(item.xml) for item in items)


def _settings(homework: Homework, title: str, ident: str) -> Element:
    root = Element("quiz", identifier=ident, xmlns=_SETTINGS)
    add(root, "title", title)
    add(root, "quiz_type", "assignment")
    add(root, "points_possible", decimal(sum(rounded(group.points, 7) for group, _ in homework.groups)))
    add(root, "shuffle_answers", "false")
    return root


def _manifest(ident: str, quiz: str, settings: str, pictures: list[str]) -> Element:
    root = Element("manifest", identifier=f"{ident}_manifest", xmlns=_MANIFEST)
    metadata = add(root, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(root, "organizations")
    resources = add(root, "resources")
    resource = add(resources, "resource", identifier=ident, type="imsqti_xmlv1p2")
    add(resource, "file", href=quiz)
    add(resource, "dependency", identifierref=identifier(settings))
    for path, kind in {settings: _SETTINGS_TYPE, **dict.fromkeys(pictures, "webcontent")}.items():
        add(add(resources, "resource", identifier=identifier(path), type=kind, href=path), "file", href=path)
    return root
