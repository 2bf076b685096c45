"""Wins by threats, and the defences to them."""
