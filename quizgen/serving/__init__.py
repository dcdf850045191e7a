"""The server behind the marking page. Only this package imports Flask and waitress."""
