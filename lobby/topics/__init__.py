"""The topics that a lobby socket can subscribe to. Each feature registers its own."""
