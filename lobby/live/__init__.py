"""The lobby socket, and the feeds that keep its subscribers up to date."""
