"""What people say, and reports about it."""
