"""The drill in the terminal, and its summary."""
