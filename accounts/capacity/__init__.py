"""Rate limits, and the bound on concurrent work."""
