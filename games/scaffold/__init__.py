"""`caro new_game`, and the small game that it starts a plug-in from."""
