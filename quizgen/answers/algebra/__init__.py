"""Marking typed formulas. It works on the trees of `grammar/formulas.py`, and does not use sympy."""
