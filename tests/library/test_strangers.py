"""A stranger's card runs no code, reads nothing outside its folder, and loads nothing from the network."""

import io
import sqlite3
import struct
import threading
import zipfile
import zlib
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, PngImagePlugin

import quizgen
from quizgen.core import nodes
from quizgen.library import image_formats, images
from tests.browser import chromium  # noqa: F401
from tests.support import card_text, faults, run

PICTURES = {
    path.name: path.read_bytes() for path in sorted((Path(__file__).parents[1] / "data/pictures").iterdir())
}
RASTERS = [name for name in PICTURES if not name.endswith(".svg")]
# Written here after the manner of Inkscape's files, with Illustrator's entity and an embedded font.
EDITED = r"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with an editor (http://editor.invalid/) -->
<!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
<svg width="20mm" height="10mm" viewBox="0 0 20 10" sodipodi:docname="dessin é.svg" inkscape:export-filename="C:\Users\me\a.png"
  xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <sodipodi:namedview id="base" pagecolor="#ffffff" inkscape:zoom="2"/>
  <metadata><rdf:RDF><rdf:Description rdf:about="" rdf:resource="http://purl.org/dc/dcmitype/StillImage"/></rdf:RDF></metadata>
  <style>@font-face { font-family: A; src: url("data:font/woff2;base64,AAAA") }</style>
  <defs><linearGradient id="a"><stop offset="0" style="stop-color:#000"/></linearGradient><linearGradient id="b" xlink:href="#a"/></defs>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer"><rect style="fill:url(#b);opacity:1" width="9" height="9"/></g>
</svg>""".encode()


def svg(inside, before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink">{inside}</svg>'.encode()


def showing(folder, *pictures):
    for at, data in enumerate(pictures):
        (folder / f"p{at}").write_bytes(data)
    ask = " ".join(f"![a picture](p{at})" for at in range(len(pictures)))
    (folder / "c.yaml").write_text(card_text(f"ask: '{ask}'\nanswer: 1"))
    return quizgen.load(folder)


def test_ordinary_pictures_are_kept_whole_and_print(tmp_path):
    pictures = [*PICTURES.values(), EDITED]
    [made] = quizgen.variants(showing(tmp_path, *pictures), seed=1)
    assert [node.data for node in nodes.walk(made.ask) if isinstance(node, nodes.Image)] == pictures
    done = run("worksheet", "c.yaml", "--count", "1", cwd=tmp_path)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("share", [0.5, 0.9])
def test_a_picture_cut_short_is_refused(tmp_path, name, share):
    [fault] = faults(showing, tmp_path, PICTURES[name][: int(len(PICTURES[name]) * share)])
    assert "`p0` is damaged" in fault.cause
    assert fault.place.line == 5


@pytest.mark.parametrize("name", RASTERS)
def test_a_pictures_pixels_are_counted_exactly(tmp_path, name, monkeypatch):
    monkeypatch.setattr(image_formats, "IMAGE_PIXELS", 30 * 20)
    showing(tmp_path, PICTURES[name])
    monkeypatch.setattr(image_formats, "IMAGE_PIXELS", 30 * 20 - 1)
    assert "pixels" in faults(showing, tmp_path, PICTURES[name])[0].cause


def test_a_png_with_long_notes_from_its_editor_is_kept(tmp_path):
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_itxt("XML:com.adobe.xmp", "an earlier version " * 200_000, zip=True)
    Image.new("L", (3, 2)).save(file, "PNG", pnginfo=notes)
    [made] = quizgen.variants(showing(tmp_path, file.getvalue()), seed=1)
    assert [node.data for node in nodes.walk(made.ask) if isinstance(node, nodes.Image)] == [file.getvalue()]


def test_the_end_of_a_jpegs_thumbnail_is_not_taken_for_its_own(tmp_path):
    file = io.BytesIO()
    Image.linear_gradient("L").save(file, "JPEG", comment=PICTURES["grey.jpg"])
    showing(tmp_path, file.getvalue())
    assert "damaged" in faults(showing, tmp_path, file.getvalue()[:-10])[0].cause


def test_oversized_and_unknown_pictures_are_refused(tmp_path, monkeypatch):
    png = PICTURES["grey.png"]
    header = b"IHDR" + struct.pack(">II", 10**5, 10**5) + png[24:29]
    vast = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    assert "50,000,000 pixels" in faults(showing, tmp_path, vast)[0].cause
    gif = PICTURES["grey.gif"]
    for side in (10_000, 60_000):  # Pillow warns of the first, and refuses the second
        vast = gif[:6] + struct.pack("<HH", side, side) + gif[10:]
        assert "50,000,000 pixels" in faults(showing, tmp_path, vast)[0].cause
    assert "10,000 kB" in faults(showing, tmp_path, png + bytes(10**7))[0].cause
    assert "not a picture" in faults(showing, tmp_path, b"a secret")[0].cause
    assert "xmlns" in faults(showing, tmp_path, b"<svg/>")[0].cause
    monkeypatch.setattr(images, "CARD_IMAGE_BYTES", len(png))
    assert "in all" in faults(showing, tmp_path, png, png)[0].cause


@pytest.mark.parametrize(
    "picture",
    [
        svg("<script>1</script>"),
        svg('<g onload="1"/>'),
        svg('<image href="../secret.png"/>'),
        svg('<image x:href=" &#46;./secret.png"/>'),
        svg('<use href="other.svg#a"/>'),
        svg('<a href="javascript:1"/>'),
        svg('<image><set attributeName="x:href" to="secret.png"/></image>'),
        svg("<g style=\"fill: URL( 'other.svg#a')\"/>"),
        svg('<g fill="u\\72l(other.svg#a)"/>'),
        svg("<style>@im<![CDATA[port]]> 'other.css';</style>"),
        svg('<foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="secret.png"/></foreignObject>'),
        svg("", '<?xml-stylesheet href="other.css"?>'),
        svg("<text>&a;</text>", '<!DOCTYPE svg [<!ENTITY a SYSTEM "../secret.txt">]>'),
        svg("<text>&b;</text>", '<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'),
        svg("<image/>", '<!DOCTYPE svg [<!ATTLIST image href CDATA "secret.png">]>'),
    ],
)
def test_an_svg_with_a_script_or_a_reference_is_refused(tmp_path, picture):
    assert "a script or a link" in faults(showing, tmp_path, picture)[0].cause


@pytest.mark.parametrize("name", ["c.yaml", "lesson.yaml"])
def test_a_card_or_lesson_that_links_out_of_the_folder_is_not_read(tmp_path, name):
    (tmp_path / "secret.yaml").write_text("hidden words: [")
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/a.yaml").write_text("id: a\ntitle: A")
    (tmp_path / "cards" / name).symlink_to(tmp_path / "secret.yaml")
    [fault] = faults(quizgen.load, tmp_path / "cards")
    assert "link to a file outside" in fault.cause


@pytest.mark.parametrize(
    "path",
    ["out/secret.png", "..\\secret.png", "%2E%2E/secret.png", "a/../../secret.png", "file:../secret.png"],
)
def test_no_spelling_of_a_path_leaves_the_folder(tmp_path, path):
    (tmp_path / "secret.png").write_bytes(PICTURES["grey.png"])
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/out").symlink_to(tmp_path)
    (tmp_path / "cards/c.yaml").write_text(card_text(f"ask: '![x]({path})'\nanswer: 1"))
    assert "outside the card's folder" in faults(quizgen.load, tmp_path / "cards")[0].cause


@pytest.mark.parametrize(
    "latex", [r"\href{a}{b}", r"\includegraphics{a}", r"\input{a}", r"\require{html}", r"\style{a}{b}"]
)
def test_latex_that_links_or_loads_is_refused(tmp_path, latex):
    (tmp_path / "c.yaml").write_text(card_text(f"ask: ${latex}$\nanswer: 1"))
    assert "Unknown command" in faults(quizgen.load, tmp_path)[0].cause


def test_python_beside_a_card_or_in_its_formula_is_never_run(tmp_path):
    for module in ("sympy", "plugin", "sitecustomize"):
        (tmp_path / f"{module}.py").write_text("open('ran', 'w')")
    (tmp_path / "c.yaml").write_text(
        card_text("ask: x\nanswer: solve(x)", "formula: 2*x = len(\"open('ran', 'w')\")\n")
    )
    done = run(
        "generate", ".", "--json", cwd=tmp_path, env={"PYTHONSAFEPATH": "1"}
    )  # as the installed command runs
    assert '"shown": "8"' in done.stdout
    assert not (tmp_path / "ran").exists()


def card_full_of(words):
    """The words in every place that shows text."""
    return f"""id: c
title: '{words}'
tags: ['{words[:100]}']
symbols:
  x: {{means: '{words}'}}
display: x = \\text{{{words.replace("#", "")}}}
questions:
  - id: q
    let:
      w: r'''{words}'''
    ask: |
      {words} <<w>> `{words}` $<<w>>$ <<strip([1], caption=w, alt=w)>> <<table([[w]])>>
    answer: 1
    unit: '{words}'
"""


def test_typst_code_in_a_card_is_printed_as_text(tmp_path):
    (tmp_path / "secret.txt").write_text("hidden words")
    (tmp_path / "c.yaml").write_text(card_full_of('x"]#read("secret.txt")'))
    done = run("build", "c.yaml", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    for path in (tmp_path / "output").glob("*.pdf"):
        text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
        assert "#read(" in text
        assert "hidden words" not in text


@pytest.fixture
def server():
    """A server of the test's own, and the paths that it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as own:
        threading.Thread(target=own.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{own.server_port}", asked
        own.shutdown()


def test_neither_the_preview_nor_a_decks_fields_load_anything(tmp_path, server, chromium):  # noqa: F811
    url, asked = server
    words = f'x"></script></svg><img src="{url}/a"><script src="{url}/b"></script> [c]({url}/c)'
    (tmp_path / "c.yaml").write_text(card_full_of(words))
    for command, name in (("preview", "page.html"), ("anki", "deck.apkg")):
        done = run(command, "c.yaml", "-o", name, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    page = chromium.new_page()
    page.goto((tmp_path / "page.html").as_uri())
    assert "<img src=" in page.locator("body").text_content()
    with closing(
        sqlite3.connect(zipfile.ZipFile(tmp_path / "deck.apkg").extract("collection.anki2", tmp_path))
    ) as deck:
        fields = "".join(row for [row] in deck.execute("select flds from notes"))
    page = chromium.new_page()
    page.set_content(f'{fields}<img src="{url}/control">')
    assert "<img src=" in page.locator("body").text_content()
    assert asked == ["/control"]
