"""The five-in-a-row engine: plain Python and Numba."""
