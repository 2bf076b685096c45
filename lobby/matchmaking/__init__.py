"""Finding an opponent: the room list, quick match and challenges."""
