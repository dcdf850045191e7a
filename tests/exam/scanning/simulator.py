"""Answer sheets as students mark them, and as scanners and phones spoil them.

It knows a sheet only by its PDF and by sheets/layout.csv. Lengths are millimetres, and `chance` is a `random.Random`.
"""

import csv
import io
from collections import defaultdict
from itertools import pairwise
from math import cos, pi, sin

import numpy as np
import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

PER_MM = 8  # pixels, or about 200 to the inch
FINE = 3  # marks are drawn this much larger, and then reduced
MARK_SIDE = 14
ABOVE_GRID = 7.15  # from a column's first bubble to the cell to write in


def read_layout(folder):
    """For each version and page, each item's places by their marks: x, y, width and height."""
    layout = defaultdict(lambda: defaultdict(dict))
    with (folder / "sheets/layout.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            place = tuple(float(row[name]) for name in ("x", "y", "width", "height"))
            layout[int(row["version"]), int(row["page"])][row["item"]][row["mark"]] = place
    return layout


def marks_for(response, places):
    """The marks that give a response: `B`, `A C`, `∅`, or in a grid `-3/4`."""
    is_grid = ":" in next(iter(places))
    return (
        [f"{at}:{each}" for at, each in enumerate(response, 1)]
        if is_grid
        else response.replace("∅", "none").split()
    )


class Page:
    """One printed page, to mark with one pen. A pen's `depth` is 1 for black."""

    def __init__(self, folder, layout, version, page, chance):
        (file,) = (folder / "sheets").glob(f"{version:03}[.-]*pdf")
        with pypdfium2.PdfDocument(file) as document:
            self.image = document[page - 1].render(scale=PER_MM * 25.4 / 72, grayscale=True).to_pil().copy()
        self.items, self.chance = layout[version, page], chance
        self.depth = chance.uniform(0.5, 0.95)

    def answer(self, item, response):
        """Give the response as the instructions ask."""
        places = self.items[item]
        if "box" in places:
            x, y, width, _ = places["box"]
            return self.write(x - width / 2 + 4, y, response, "lm")
        for mark in marks_for(response, places):
            self.mark(item, mark, "fill")
            if ":" in mark:
                self.write_above(item, mark)
        return None

    def write_above(self, item, mark):
        column, character = mark.split(":")
        x, y, _, _ = next(place for name, place in self.items[item].items() if name.startswith(f"{column}:"))
        self.write(
            x + self.chance.uniform(-0.5, 0.5), y - ABOVE_GRID + self.chance.uniform(-0.6, 0.6), character
        )

    def write(self, x, y, text, anchor="mm"):
        font, grey = ImageFont.load_default(5.5 * PER_MM), round(255 * (1 - self.depth))
        ImageDraw.Draw(self.image).text((x * PER_MM, y * PER_MM), text, grey, font, anchor)

    def mark(self, item, mark, style):
        x, y, width, _ = self.items[item][mark]
        pen = Pen(self.chance, width / 2, self.depth)
        getattr(pen, style)()
        self.stamp(x, y, pen.picture())

    def stamp(self, x, y, picture):
        """Darken the page with a picture on white, centred at this point."""
        left, top = round(x * PER_MM - picture.width / 2), round(y * PER_MM - picture.height / 2)
        under = self.image.crop((left, top, left + picture.width, top + picture.height))
        self.image.paste(ImageChops.multiply(under, picture), (left, top))


class Pen:
    """Draws one mark on a bubble. Its points are in radii from the bubble's centre."""

    def __init__(self, chance, radius, depth):
        self.chance, self.radius, self.depth = chance, radius, depth
        self.ink = Image.new("L", (MARK_SIDE * PER_MM * FINE,) * 2)
        self.centre = chance.gauss(0, 0.05), chance.gauss(0, 0.05)

    def picture(self):
        ink = np.asarray(self.ink.reduce(FINE), np.float32)
        grain = np.random.default_rng(self.chance.getrandbits(32)).normal(1, 0.1, ink.shape)
        return Image.fromarray((255 - ink * grain).clip(0, 255).astype(np.uint8))

    def _points(self, points):
        middle, unit = self.ink.width / 2, self.radius * PER_MM * FINE
        return [
            (middle + (x + self.centre[0]) * unit, middle + (y + self.centre[1]) * unit) for x, y in points
        ]

    def _line(self, points, depth=None):
        width = round(self.chance.uniform(0.3, 0.55) * PER_MM * FINE)
        grey = round(255 * (depth or self.depth))
        ImageDraw.Draw(self.ink).line(self._points(points), grey, width, "curve")

    def _loop(self, size):
        """A wobbly circle."""
        waves = [(n, self.chance.uniform(0, 0.06), self.chance.uniform(0, 2 * pi)) for n in (2, 3, 5)]
        angles = [step * pi / 16 for step in range(33)]
        radii = [size * (1 + sum(height * sin(n * a + phase) for n, height, phase in waves)) for a in angles]
        return [(radius * cos(a), radius * sin(a)) for radius, a in zip(radii, angles, strict=True)]

    def fill(self, depth=None):
        depth = depth or min(1, self.depth * self.chance.uniform(0.88, 1.1))
        outline = self._points(self._loop(self.chance.uniform(0.85, 1.1)))
        ImageDraw.Draw(self.ink).polygon(outline, round(255 * depth))

    def faint(self):
        self.fill(self.chance.uniform(0.12, 0.3))

    def erased(self):
        self.fill(self.depth * self.chance.uniform(0.08, 0.35))
        self.ink = self.ink.filter(ImageFilter.BoxBlur(0.4 * PER_MM * FINE))

    def tick(self):
        size = self.chance.uniform(0.7, 1.4)
        self._line([(-0.6 * size, 0), (-0.15 * size, 0.55 * size), (0.9 * size, -0.9 * size)])

    def cross(self, size=None):
        size = size or self.chance.uniform(0.6, 1.2)
        self._line([(-size, -size), (size, size)])
        self._line([(size, -size), (-size, size)])

    def ring(self):
        self._line(self._loop(self.chance.uniform(1.25, 1.6)))

    def struck(self):
        """A fill, taken back with a cross or with one stroke through it."""
        self.fill()
        if self.chance.random() < 0.7:
            self.cross(self.chance.uniform(1.15, 1.7))
        else:
            angle, size = self.chance.uniform(0, pi), self.chance.uniform(1.7, 2.4)
            self._line([(-size * cos(angle), -size * sin(angle)), (size * cos(angle), size * sin(angle))])


def skewed(image, chance):
    return image.rotate(chance.uniform(-6, 6), Image.Resampling.BILINEAR, expand=True, fillcolor=255)


def turned(image, chance):
    return image.rotate(chance.choice((90, 180, 270)), expand=True)


def scaled(image, chance):
    """Shrunk to fit by the printer, stretched by the feeder, and scanned at 120 to 300 dpi."""
    fit, resolution = chance.uniform(0.9, 1), chance.uniform(0.6, 1.5)
    width, height = (round(side * resolution) for side in image.size)
    size = round(width * fit), round(height * fit * chance.uniform(0.98, 1))
    page = Image.new("L", (width, height), 255)
    page.paste(
        image.resize(size, Image.Resampling.BILINEAR), ((width - size[0]) // 2, (height - size[1]) // 2)
    )
    return page


def compressed(image, chance):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=chance.randint(15, 45))
    return Image.open(file).convert("L")


def streaked(image, chance):
    """With dark lines from dust on the scanner's glass, and a white one from the printer."""
    grey = np.array(image)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(image.width)
        grey[:, at : at + chance.randint(1, 4)] //= chance.choice((2, 3, 8))
    at = chance.randrange(image.width)
    grey[:, at : at + 2] = 255
    return Image.fromarray(grey)


def torn(image, chance, corner=None):
    """Without one corner, counted clockwise from the top left. The scanner's lid shows, white or black."""
    corner = chance.randrange(4) if corner is None else corner
    across, down = (chance.uniform(42, 60) * PER_MM for _ in range(2))
    edge = [(across * (1 - at / 8) + chance.uniform(-9, 9), down * at / 8) for at in range(9)]
    points = [
        (image.width - x if corner in (1, 2) else x, image.height - y if corner in (2, 3) else y)
        for x, y in [(0, 0), *edge]
    ]
    image = image.copy()
    ImageDraw.Draw(image).polygon(points, chance.choice((20, 255)))
    return image


def photographed(image, chance):
    """Bowed, on a dark desk, from an angle, out of focus, in uneven light with a shadow, and grainy."""
    image = _bowed(image, chance.uniform(-0.8, 0.8) * PER_MM, chance.uniform(-0.8, 0.8) * PER_MM)
    size = width, height = round(image.width * 1.2), round(image.height * 1.15)
    corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
    equations, results = [], []
    for across, down in corners:
        x, y = (
            width * abs(across - chance.uniform(0.02, 0.13)),
            height * abs(down - chance.uniform(0.02, 0.11)),
        )
        u, v = across * image.width, down * image.height
        equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        results += [u, v]
    terms = np.linalg.solve(equations, results).tolist()
    image = image.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR, fillcolor=70)
    grey = np.asarray(image.filter(ImageFilter.GaussianBlur(chance.uniform(0.5, 1.3))), np.float32)
    x, y = np.linspace(-1, 1, width, dtype=np.float32), np.linspace(-1, 1, height, dtype=np.float32)[:, None]
    light = 0.78 + chance.uniform(-0.1, 0.1) * x + chance.uniform(-0.1, 0.1) * y - 0.06 * (x * x + y * y)
    shadow = ((chance.uniform(-1, 1) * x + y - chance.uniform(-0.5, 1)) * 25).clip(0, 1)
    noise = np.random.default_rng(chance.getrandbits(32)).standard_normal(grey.shape, np.float32)
    grey = (20 + 0.92 * grey) * light * (1 - chance.uniform(0, 0.35) * shadow) + 3 * noise
    return Image.fromarray(grey.clip(0, 255).astype(np.uint8))


def _bowed(image, across, down):
    """The page with its middle moved by so many pixels, as paper that does not lie flat seems to be."""
    width, height = image.size
    xs, ys = [width * at // 8 for at in range(9)], [height * at // 8 for at in range(9)]

    def source(x, y):
        return x + across * sin(pi * y / height), y + down * sin(pi * x / width)

    mesh = [
        ((x0, y0, x1, y1), (*source(x0, y0), *source(x0, y1), *source(x1, y1), *source(x1, y0)))
        for x0, x1 in pairwise(xs)
        for y0, y1 in pairwise(ys)
    ]
    return image.transform(image.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor=255)


def black_and_white(image, chance):
    threshold = chance.randint(140, 180)
    return image.point(lambda grey: 255 * (grey > threshold))


# In the order in which they would befall one page.
SPOILERS = {
    each.__name__: each for each in (torn, scaled, skewed, streaked, photographed, turned, compressed)
}


def random_response(places, chance, is_many=False):
    if "box" in places:
        return str(chance.randrange(1000))
    if ":" not in next(iter(places)):
        letters = [mark for mark in places if mark != "none"]
        count = chance.randint(0, len(letters)) if is_many else 1
        return " ".join(sorted(chance.sample(letters, count))) or "∅"
    a, b = chance.randrange(1, 1000), chance.randrange(1, 100)
    return chance.choice((f"{a}", f"-{a}", f"{a}/{b}", f"{a}.{b}", f"-{b}.{a}"))


def answer_messily(page, item, response):
    """Answer in a way that the instructions do not ask for. Returns the way, and the response that is meant.

    An empty response means that the student took the answer back, or gave none.
    """
    chance, places = page.chance, page.items[item]
    marks = marks_for(response, places)
    odd = chance.choice([marks[-1], *marks])  # the last is the easiest to overlook
    spare = [mark for mark in places if mark not in marks]
    ways = ["tick", "cross", "ring", "faint", "struck", "erased", "blank"]
    way = chance.choice(ways + ["struck and replaced", "erased and replaced"] * bool(spare))
    if way == "blank":
        return way, ""
    for mark in marks:
        page.mark(item, mark, way if mark == odd and "replaced" not in way else "fill")
    if "replaced" in way:
        page.mark(item, chance.choice(spare), way.split()[0])
    if way in ("struck", "erased"):
        kept = [mark.split(":")[-1] for mark in marks if mark != odd]
        return way, ("" if ":" in odd else " ").join(kept)
    return way, response
