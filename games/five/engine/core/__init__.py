"""The parts of the engine that Numba compiles. They all work on one `layout.State`."""
