"""The HTTP API for games. Each view parses, calls the referee, and replies."""
