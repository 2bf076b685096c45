"""Games as files and pictures."""
