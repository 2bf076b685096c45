"""Tournaments: events of many games, for any game with two seats."""
