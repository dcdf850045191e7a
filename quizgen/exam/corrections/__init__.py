"""Correcting the keys of an exam that has been printed."""
