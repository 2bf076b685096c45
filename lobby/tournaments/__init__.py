"""Tournaments. People give commands, which only store their wish; the director then acts on it."""
