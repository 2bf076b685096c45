"""Players who are made from a pasted list of names, and the cards by which they sign in."""
