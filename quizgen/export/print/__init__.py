"""PDFs: finished values to the data that the Typst layouts set."""
