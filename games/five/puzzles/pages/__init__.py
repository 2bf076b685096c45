"""The pages under /puzzles/."""
