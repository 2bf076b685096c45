"""Puzzles: positions to solve, and the ways to meet them."""
