"""The pages for opening a room, playing in one, and reading the rules."""
