"""Finding the names in a pasted list. It touches no database."""
