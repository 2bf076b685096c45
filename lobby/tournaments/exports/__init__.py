"""A tournament's results to take away: the cross table, sheets to print, and files."""
