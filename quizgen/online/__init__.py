"""Homework for a course system: which boxes and options make it mark as we do."""
