"""The pages for opening a room, playing in one, replaying a match, and reading the rules."""
