"""Fits the engine's weights to its own games. See `python -m benchmarks.fitting --help`."""
