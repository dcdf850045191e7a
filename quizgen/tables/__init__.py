"""CSV files and xlsx workbooks: read, patch and write."""
