"""Explains a position: the threats that stand, and the best answer to any move."""
