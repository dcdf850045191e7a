"""Scanned answer sheets to responses. The modules in `vision/` load numpy, and the others do not."""
