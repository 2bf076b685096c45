"""The lobby socket, and the start of the lobby's background work."""
