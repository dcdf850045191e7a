"""Marking on the page of `quizgen review`: what it shows, what it saves, and how that is undone."""
