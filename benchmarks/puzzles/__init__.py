"""Mines the shipped puzzles, and checks them."""
