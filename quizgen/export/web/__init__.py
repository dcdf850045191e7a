"""The practice page, and the data of the page on which exams are marked."""
