"""LaTeX to MathML, and MathML to Typst and to the terminal."""
