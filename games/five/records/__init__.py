"""Reading and writing five-in-a-row game files."""
