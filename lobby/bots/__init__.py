"""Accounts that programs play on."""
