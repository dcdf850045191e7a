"""Responses that give a unit of their own, under `units: convert` and `units: required`."""
