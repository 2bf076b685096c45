"""How Numba is made to compile the engine."""
