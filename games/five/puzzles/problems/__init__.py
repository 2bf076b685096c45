"""The puzzles as problems on a board: the shipped set, and judging. None of it loads Django."""
