"""Wins by threats in plain Python: finding the shortest, and telling a line in words."""
