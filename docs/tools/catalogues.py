"""Brings the shipped catalogues up to date with the messages in quizgen/wording/.

Run: python -m docs.tools.catalogues
"""

from quizgen.wording.catalogue import catalogue_for
from quizgen.wording.po_files import SHIPPED

for file in SHIPPED.glob("*.po"):
    file.write_bytes(catalogue_for(file.stem))
