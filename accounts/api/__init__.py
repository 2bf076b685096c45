"""What every API route shares, and the routes about the caller."""
