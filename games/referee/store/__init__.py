"""Rooms in the database: loading, saving, the batch writer, the cache and presence."""
