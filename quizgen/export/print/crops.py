"""A piece of a scanned answer sheet, as it is shown in feedback."""

from base64 import b64encode
from pathlib import Path

from quizgen.core.nodes import Figure, Paragraph
from quizgen.text.writers.typst_data import Data, blocks
from quizgen.wording import print as wording

_ZOOM = 0.55  # of a figure's pixels to one of the crop's, which prints it at about three quarters of its size


def crop_blocks(crop: Path) -> list[Data]:
    """The PNG under a caption. It goes as a figure, which copied layouts know and which needs no scaling."""
    from PIL import Image

    with Image.open(crop) as image:
        width, height = image.size
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<image width="{width}" height="{height}" '
        f'href="data:image/png;base64,{b64encode(crop.read_bytes()).decode()}"/></svg>'
    )
    caption = wording.ON_YOUR_SHEET()
    return blocks((Paragraph((caption, " ", Figure(svg, caption, width * _ZOOM, height * _ZOOM))),))
