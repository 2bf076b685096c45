"""Draws, takebacks, rematches and saving: what needs every player's consent."""
