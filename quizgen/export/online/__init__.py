"""Files for Moodle and Canvas to import."""
