"""The pages about finding people."""
