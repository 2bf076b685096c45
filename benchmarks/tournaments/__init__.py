"""Checks and measures tournaments."""
