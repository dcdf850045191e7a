"""All that touches sympy, which loads only when it is needed."""
