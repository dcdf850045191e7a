"""Our drawings as PNG files, since Canvas removes SVG from a question."""

import io
from functools import cache, lru_cache

import typst
from PIL import Image as Raster

from quizgen.core.nodes import Figure, Image
from quizgen.core.processes import interruptibly

_PAGE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#image(bytes(sys.inputs.svg), format: "svg", width: float(sys.inputs.width) * 1pt)
"""
_DOUBLE_RESOLUTION = 144  # pixels to the inch, where a pixel of the drawing is set as a point
_GREYS = [level * 17 for level in range(16)]  # enough for smooth lines, at a third of the size


@lru_cache(maxsize=256)
def as_png(figure: Figure) -> Image:
    inputs = {"svg": figure.svg, "width": str(figure.width)}
    png = interruptibly(
        lambda: _compiler().compile(_PAGE, format="png", ppi=_DOUBLE_RESOLUTION, sys_inputs=inputs)
    )
    assert isinstance(png, bytes)
    picture = Raster.open(io.BytesIO(png)).convert("L").point(lambda level: round(level / 17))
    picture.putpalette([level for grey in _GREYS for level in (grey, grey, grey)])
    file = io.BytesIO()
    picture.save(file, "PNG", bits=4)
    return Image(file.getvalue(), "png", figure.alt, round(figure.width))


@cache
def _compiler() -> typst.Compiler:
    """The system's fonts serve only for a label in a script that Typst's own lack."""
    return typst.Compiler(font_paths=typst.Fonts(include_system_fonts=True))
