"""The engine's review of a whole game."""
