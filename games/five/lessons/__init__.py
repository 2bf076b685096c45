"""Short interactive lessons: their pages, and who has finished which."""
