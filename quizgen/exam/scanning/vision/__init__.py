"""A picture of a page to its marks: finding it, cleaning it, aligning each item and reading its bubbles."""
