"""Studies: trees from the analysis board that are saved, named and shared."""
