"""One HTML page of lessons, cards and variants, which needs no other file."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from quizgen.core.errors import Fault
from quizgen.core.files import template_text
from quizgen.core.nodes import Image
from quizgen.exam.making.plan import Plan
from quizgen.export.variant_html import answer_html, question_html, script_language, style_sheet
from quizgen.generate.variant import Variant
from quizgen.library.model import Library, Question
from quizgen.text.maths.mathml import to_mathml
from quizgen.text.writers.html import HtmlWriter, escape, language_attributes
from quizgen.wording import screen
from quizgen.wording.language import UNSET, Language

_MEDIA_TYPES = {"jpg": "jpeg", "svg": "svg+xml"}
_SCRIPTS = (
    *("marking/marker.js", "marking/responses.js"),
    *(f"preview/{name}.js" for name in ("fitting", "scores", "items", "sprint", "places", "page")),
)
_SPRINT_MINUTES = 2


class Sides(NamedTuple):
    """A variant as HTML. Its pictures are named by stand-ins, so that the page holds each only once."""

    question: str
    answer: str
    pictures: dict[str, str]


class Watching(NamedTuple):
    """The script beside the page that names the latest build, and the name of this one."""

    script_url: str
    build: str


@dataclass(frozen=True)
class Contents:
    library: Library
    variants: Mapping[Question, Sequence[Sides]]
    seed: str
    title: str | None = None

    @property
    def heading(self) -> str:
        """The user's title, or else a blueprint's, or nothing."""
        given = " ".join((self.title or "").split())
        return given or (self.library.blueprint.title if isinstance(self.library, Plan) else "")


def variant_sides(variant: Variant) -> Sides:
    pictures: dict[str, str] = {}

    def stand_in(image: Image) -> str:
        name = f"data:,{sha256(image.data).hexdigest()[:20]}"
        pictures[name] = _data_url(image)
        return name

    html = HtmlWriter(_math, stand_in)
    return Sides(question_html(variant, html), answer_html(variant, html), pictures)


def page(contents: Contents | None, faults: Sequence[Fault] = (), watching: Watching | None = None) -> str:
    """The page's HTML. With `faults`, the contents are the last that built, if any did."""
    language = contents.library.language if contents else UNSET
    with language.in_use():
        return _filled(contents, language, faults, watching)


def _filled(
    contents: Contents | None, language: Language, faults: Sequence[Fault], watching: Watching | None
) -> str:
    variants = contents.variants if contents else {}
    all_sides = [sides for own in variants.values() for sides in own]
    script = '(() => {\n"use strict";\n' + "".join(map(template_text, _SCRIPTS)) + "})();"
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["data"] = _script_data
    environment.filters["attributes"] = language_attributes
    return environment.from_string(template_text("preview/page.html")).render(
        lessons=contents.library.by_lesson() if contents else {},
        seed=contents.seed if contents and not isinstance(contents.library, Plan) else "",
        heading=contents.heading if contents else "",
        variants=variants,
        pictures={name: url for sides in all_sides for name, url in sides.pictures.items()},
        faults=[escape(str(fault)) for fault in faults],
        watching=watching,
        words=screen,
        language=language,
        script_languages=_by_tag([language, *(question.card.language for question in variants)]),
        page_wording={name: message.pattern() for name, message in screen.PAGE.items()},
        sprint=_sprint_questions(list(variants)),
        sprint_minutes=_SPRINT_MINUTES,
        identity=_identity(contents) if contents else "",
        html=SELF_CONTAINED,
        style=style_sheet() + template_text("preview/maths.css") + template_text("preview/page.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _by_tag(languages: Sequence[Language]) -> dict[str, object]:
    """What the marking scripts need of each language, by the `lang` that the page gives it."""
    return {each.tag or "en": json.loads(script_language(each)) for each in dict.fromkeys(languages)}


def _sprint_questions(questions: Sequence[Question]) -> list[Question]:
    """Those tagged `mental` or, in cards that use no such tag, those of the lowest level."""
    lowest = min((each.level for each in questions), default=None)
    mental = [each for each in questions if "mental" in each.tags]
    return mental or [each for each in questions if each.level == lowest and "paper" not in each.tags]


def _identity(contents: Contents) -> str:
    """The name under which a browser keeps this page's score. Rewording a card does not change it."""
    names = [contents.seed, *(f"{each.card.namespace} {each.full_id}" for each in contents.variants)]
    return sha256(json.dumps(names).encode()).hexdigest()[:16]


def _math(latex: str, displayed: bool) -> str:
    return to_mathml(latex, display=displayed)


def _data_url(image: Image) -> str:
    media_type = _MEDIA_TYPES.get(image.format, image.format)
    return f"data:image/{media_type};base64,{b64encode(image.data).decode()}"


SELF_CONTAINED = HtmlWriter(_math, _data_url)
"""Writes maths as MathML, and pictures into the HTML itself."""


def _script_data(value: object) -> str:
    """JSON in which nothing can end its `<script>`, or open a comment there."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.replace("</s", "<\\/s").replace("</S", "<\\/S").replace("<!", "\\u003c!")
