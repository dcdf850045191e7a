"""LaTeX to MathML, and MathML to Typst."""
