"""Measures the five-in-a-row engine: against other programs, itself and known positions."""
