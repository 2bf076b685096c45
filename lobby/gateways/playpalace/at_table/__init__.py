"""What a client sees and does at a table."""
