"""Players' records and ratings."""
