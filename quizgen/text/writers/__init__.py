"""Document nodes to HTML, Typst data, Markdown and the terminal."""
