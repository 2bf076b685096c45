"""Wins that people missed in their own games, as puzzles for them alone."""
