"""Five in a row beyond its rules: the engine, game files and study."""
