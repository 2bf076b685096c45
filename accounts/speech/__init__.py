"""What may be said: the modes of a chat, and the word filter for names and messages."""
