"""Scaling pictures to what print needs. Run as a program, it rewrites those in a folder.

For each file in order it prints `kept`, or the new format. It ends early at one that passes a limit.
"""

import io
import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typst
from PIL import ExifTags, Image, ImageOps

from quizgen.core.limits import HELPER_BYTES, SCALING_SECONDS, SVG_SECONDS
from quizgen.core.processes import end_with_parent, limit_memory

_WIDTH, _HEIGHT = 2_100, 1_500  # pixels: 300 to the inch at the most room that a layout gives a picture
_LIGHT_BYTES = 500_000  # a picture that is no heavier is never compressed with loss
_HEAVY_SVG_BYTES = 1_000_000  # as a PDF, which it is if it holds a photograph
_JPEG_QUALITY = 85
_USUAL_DPI = 72  # what Typst takes where a file names none
_RESOLUTION = (ExifTags.Base.XResolution, ExifTags.Base.YResolution)
_SVG_PAGE = b"""
#set document(title: "Picture")
#set page(width: auto, height: auto, margin: 0pt)
#let picture = image(sys.inputs.file, alt: "Picture")
#context [#metadata(measure(picture).values().map(side => side.pt())) <size>]
#picture
"""


def _scaled(file: Path) -> tuple[bytes, str] | None:
    """The lighter file and its format, or None if this one will do."""
    try:
        return _scaled_svg(file) if file.suffix == ".svg" else _scaled_raster(file)
    except MemoryError:
        raise
    except Exception:  # Pillow and Typst give up in many ways
        return None  # printing it as it is will say what is wrong with it


def _scaled_svg(file: Path) -> tuple[bytes, str] | None:
    fonts = typst.Fonts(include_system_fonts=False)
    page = file.with_suffix(".typ")
    page.write_bytes(_SVG_PAGE)
    compiler = typst.Compiler(page, root=file.parent, font_paths=fonts, sys_inputs={"file": file.name})
    with _time_limit(SVG_SECONDS):
        pdf = compiler.compile(pdf_standards="ua-1")
    if not pdf or len(pdf) <= _HEAVY_SVG_BYTES:
        return None
    with _time_limit(SCALING_SECONDS):
        [[width, height]] = json.loads(compiler.query("<size>", field="value"))
        dpi = _USUAL_DPI * min(_WIDTH / width, _HEIGHT / height)
        png = compiler.compile(format="png", ppi=dpi)
        assert isinstance(png, bytes)
        return _encoded(Image.open(io.BytesIO(png)).convert("RGB"), dpi, is_photograph=False)


def _scaled_raster(file: Path) -> tuple[bytes, str] | None:
    with _time_limit(SCALING_SECONDS), Image.open(file) as original:
        is_on_its_side = original.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        room = (_HEIGHT, _WIDTH) if is_on_its_side else (_WIDTH, _HEIGHT)
        fits = original.width <= room[0] and original.height <= room[1]
        if fits and file.stat().st_size <= _LIGHT_BYTES:
            return None
        inches = max(original.size) / _dpi(original)
        original.draft(None, room)  # a JPEG is then decoded at a fraction of its size
        picture = _on_white(original)
        picture.thumbnail(room, Image.Resampling.LANCZOS)
        ImageOps.exif_transpose(picture, in_place=True)
        return _encoded(picture, max(picture.size) / inches, is_photograph=file.suffix == ".jpg")


def _dpi(picture: Image.Image) -> float:
    """Pixels to the inch, read as Typst reads them. They settle how large a picture is printed."""
    in_exif = [picture.getexif().get(tag, 0) for tag in _RESOLUTION]
    given = (float(max(pair)) for pair in (in_exif, picture.info.get("dpi", [0])))
    return next((dpi for dpi in given if dpi > 0), _USUAL_DPI)


def _on_white(picture: Image.Image) -> Image.Image:
    """The picture as it looks on paper, in a mode that can be scaled smoothly."""
    if picture.mode.startswith("I"):  # 16 bits of grey
        return picture.point(lambda level: level / 257).convert("L")
    if not picture.has_transparency_data:
        mode = {"1": "L", "P": "RGB"}.get(picture.mode)
        return picture.convert(mode) if mode else picture
    clear = picture if picture.mode in ("LA", "RGBA") else picture.convert("RGBA")
    paper = Image.new(clear.mode.removesuffix("A"), clear.size, "white")
    paper.paste(clear, mask=clear)
    paper.info = {name: value for name, value in picture.info.items() if name in ("exif", "icc_profile")}
    return paper


def _encoded(picture: Image.Image, dpi: float, *, is_photograph: bool) -> tuple[bytes, str]:
    """A PNG if that is light, as it is for a drawing, and else a JPEG."""
    exif = Image.Exif()
    exif.update(dict.fromkeys(_RESOLUTION, dpi))
    for kind in ["JPEG"] if is_photograph else ["PNG", "JPEG"]:
        file = io.BytesIO()
        picture.save(
            file, kind, quality=_JPEG_QUALITY, exif=exif, icc_profile=picture.info.get("icc_profile")
        )
        if file.tell() <= _LIGHT_BYTES:
            break
    return file.getvalue(), kind


@contextmanager
def _time_limit(seconds: int) -> Iterator[None]:
    """End this process if the block passes the limit of processor time."""
    deadline, is_done = time.process_time() + seconds, threading.Event()

    def watch() -> None:
        while not is_done.wait(0.1):
            if time.process_time() > deadline:
                os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        is_done.set()


def _serve(folder: Path) -> None:
    end_with_parent()
    limit_memory(HELPER_BYTES)
    print("ready", flush=True)
    for file in sorted(folder.iterdir()):
        scaled = _scaled(file)
        if scaled:
            file.write_bytes(scaled[0])
        print(scaled[1] if scaled else "kept", flush=True)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
