"""Tools for the author of cards: starters, checks of files, and the live preview."""
