"""The opening explorer: what was played in a position, how often, and with what result."""
