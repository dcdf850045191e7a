"""Scanned answer sheets to responses. Only `store.py` may be imported before a scan needs numpy."""
