"""Processes for work that would hold up the event loop. They load no Django."""
