"""The lobby under load: its pages, its frames, and a whole busy evening."""
