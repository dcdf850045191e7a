"""Every fixed sentence and response word that a student meets."""
