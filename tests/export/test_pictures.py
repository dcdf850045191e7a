"""Pictures in PDFs: no heavier than print needs, as large on the page as ever, and never a hang."""

import base64
import io
import random

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat

import quizgen
from quizgen.export.print import printer
from tests.exam.small_exams import made, saved
from tests.pdfs import pages
from tests.support import card_text, run

SLOW = '<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="1000"><filter id="f"><feMorphology radius="200"/></filter><rect width="1000" height="1000" filter="url(#f)"/></svg>'


def photograph(size, mode="RGB"):
    """Large patches of colour under a grain that compresses badly."""
    chance = random.Random(1)
    patches = Image.frombytes("RGB", (4, 3), chance.randbytes(36)).resize(size, Image.Resampling.NEAREST)
    grain = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
    return Image.blend(patches, grain, 0.1).convert(mode)


def encoded(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def exif(tags):
    made = Image.Exif()
    made.update(tags)
    return made


def half_clear():
    picture = photograph((2400, 300), "RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 1200, 300))
    return picture


def in_svg(jpeg):
    address = "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="150"><image width="200" height="150" href="{address}"/></svg>'.encode()


PICTURES = {
    "photo.jpg": lambda: encoded(photograph((2400, 1800)), "JPEG", quality=98),
    "turned.jpg": lambda: encoded(photograph((2400, 600)), "JPEG", exif=exif({274: 6})),
    "scan.jpg": lambda: encoded(photograph((2400, 600), "L"), "JPEG", dpi=(1200, 1200)),
    "exif-dpi.jpg": lambda: encoded(photograph((2400, 600)), "JPEG", dpi=(72, 72), exif=exif({282: 900.0, 283: 900.0})),
    "heavy.png": lambda: encoded(photograph((900, 700)), "PNG", dpi=(600, 600)),
    "clear.png": lambda: encoded(half_clear(), "PNG"),
    "deep.png": lambda: encoded(photograph((2400, 300), "L").convert("I").point(lambda v: v * 257).convert("I;16"), "PNG"),
    "palette.gif": lambda: encoded(photograph((2400, 300), "P"), "GIF"),
    "turned.webp": lambda: encoded(photograph((300, 2400)), "WEBP", exif=exif({274: 8})),
    "photo.svg": lambda: in_svg(encoded(photograph((1600, 1200)), "JPEG", quality=98)),
}  # fmt: skip


def worksheet(folder, name):
    saved(folder / "card.yaml", card_text(f"ask: |\n  ![A view]({name})\nanswer: 1"))
    return quizgen.write_worksheet(quizgen.load(folder / "card.yaml"), output=folder / "w.pdf", seed=1).files[0].read_bytes()  # fmt: skip


def picture_in(page):
    [picture] = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    return picture


def looks(page):
    return page.render(scale=1).to_pil().convert("RGB").reduce(4)


def most_difference(one, other):
    return max(high for _, high in ImageStat.Stat(ImageChops.difference(looks(one), looks(other))).extrema)


@pytest.mark.parametrize("name", PICTURES)
def test_a_large_picture_is_lighter_in_print_and_looks_the_same(name, tmp_path, monkeypatch):
    saved(tmp_path / name, PICTURES[name]())
    scaled = worksheet(tmp_path, name)
    monkeypatch.setattr(printer, "for_print", dict)
    whole = worksheet(tmp_path, name)
    assert scaled != whole and len(scaled) < 700_000
    assert 900 <= max(picture_in(pages(scaled)[0]).get_px_size()) <= 2100
    assert most_difference(pages(scaled)[0], pages(whole)[0]) < 40


def test_a_small_picture_and_a_drawing_are_printed_as_they_are(tmp_path, monkeypatch):
    saved(tmp_path / "small.jpg", encoded(photograph((400, 300)), "JPEG"))
    saved(tmp_path / "plain.svg", SLOW.replace(' filter="url(#f)"', ""))
    printed = [worksheet(tmp_path, name) for name in ("small.jpg", "plain.svg")]
    monkeypatch.setattr(printer, "for_print", dict)
    assert printed == [worksheet(tmp_path, name) for name in ("small.jpg", "plain.svg")]


def test_a_print_run_holds_each_picture_once_and_shows_it_on_every_paper(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    saved(tmp_path / "a.jpg", encoded(photograph((800, 600)), "JPEG", icc_profile=profile))
    saved(tmp_path / "c.svg", in_svg(encoded(photograph((80, 60)), "JPEG")).replace(b"<image", b'<image opacity="0.5"'))  # fmt: skip
    for name, opacity in (("b.png", 255), ("d.png", 60)):  # the same colours under different masks
        picture = photograph((40, 30))
        picture.putalpha(opacity - 1)
        saved(tmp_path / name, encoded(picture, "PNG"))
    card = card_text("let:\n  n: integer(1, 99)\nask: |\n  <<n>>\n\n  ![a](a.jpg)\n\n  ![b](b.png) ![c](c.svg) ![d](d.png)\nanswer: n")  # fmt: skip
    exam = made(tmp_path, "pick: c/q", card=card, versions=4)
    with pikepdf.open(exam / "print.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == 6  # two are masks
        assert pdf.check_pdf_syntax() == []
    fronts = pages((exam / "print.pdf").read_bytes())[::2]
    for front, file in zip(fronts, sorted((exam / "papers").iterdir()), strict=True):
        assert most_difference(front, pages(file.read_bytes())[0]) == 0


def test_a_slow_picture_is_refused_by_name(tmp_path):
    saved(tmp_path / "slow.svg", SLOW)
    saved(tmp_path / "fine.png", encoded(photograph((40, 30)), "PNG"))
    saved(tmp_path / "card.yaml", card_text("ask: |\n  ![Fine](fine.png) ![A blur](slow.svg)\nanswer: 1"))
    done = run("worksheet", "card.yaml", cwd=tmp_path)
    assert done.returncode == 1 and "`A blur` passes the limit of 5 seconds" in done.stderr
    assert not (tmp_path / "output").exists()
