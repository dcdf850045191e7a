"""The one grammar of responses: text to tokens, tokens to a formula's tree, and a tree to its value."""
