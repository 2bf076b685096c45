"""Builds what one viewer may see, field by field, in that viewer's language."""
