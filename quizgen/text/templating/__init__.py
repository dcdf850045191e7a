"""A card's text to document nodes: Markdown, with values and blocks put in."""
