"""The formats that are read and not written, one to a module."""
