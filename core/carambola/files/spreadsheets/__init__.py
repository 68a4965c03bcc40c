"""The one reader and writer of CSV, TSV, XLSX and pasted cells. It knows no game: callers describe their columns."""
