"""Runs a tournament: pairs rounds, opens rooms and records results, from stored state alone."""
