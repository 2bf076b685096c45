"""How people get in: by a code, a poster, or a class list."""
