"""Reaching the database, and making sure that it is the right one."""
