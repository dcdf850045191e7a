"""The QR codes in a page's corners, which say what page it is and show how it lies."""

import re
from typing import NamedTuple

FINGERPRINT_LENGTH = 10
# Twenty capitals and digits are the most that the smallest QR code holds at medium error correction.
_TEXT = re.compile(rf"QG([A-Z2-7]{{{FINGERPRINT_LENGTH}}})([0-9]{{4}})([0-9]{{3}})([0-3])")


class PageCode(NamedTuple):
    fingerprint: str
    version: int
    page: int

    def text(self, corner: int) -> str:
        """What the code says in this corner, counted clockwise from 0 at the top left."""
        return f"QG{self.fingerprint}{self.version:04}{self.page:03}{corner}"

    def modules(self, corner: int) -> list[list[bool]]:
        """That code's rows, with True for black."""
        import zxingcpp

        code = zxingcpp.create_barcode(self.text(corner), zxingcpp.BarcodeFormat.QRCode, ec_level="M")
        image = memoryview(code.to_image(add_quiet_zones=False))  # type: ignore[arg-type]
        pixels, side = image.tobytes(), len(image)
        return [[not pixel for pixel in pixels[start : start + side]] for start in range(0, side**2, side)]


def read_code(text: str) -> tuple[PageCode, int] | None:
    """The page and the corner that a QR code names, or None if it is not a sheet's."""
    found = _TEXT.fullmatch(text)
    return found and (PageCode(found[1], int(found[2]), int(found[3])), int(found[4]))
