"""The book of level positions for the opening `even`: making it, and measuring it in play."""
