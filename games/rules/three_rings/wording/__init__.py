"""Three Rings in sentences."""
