"""Clubs and their classes. Who may meet whom is decided in `accounts.membership`."""
