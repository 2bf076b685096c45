"""Two people who take turns at one device. The game runs in their browser."""
