"""Owning, paying and dealing."""
