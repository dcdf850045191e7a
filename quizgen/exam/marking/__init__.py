"""Responses to marks, and marks to a gradebook."""
