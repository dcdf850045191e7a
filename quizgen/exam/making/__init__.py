"""A blueprint and a class to papers."""
