"""Formulas in unknowns. They are trees of our own, since sympy multiplies products out and is slow."""
