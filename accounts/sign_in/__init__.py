"""Finding out who someone is: guests, sessions, tokens, passwords and allauth's pages."""
