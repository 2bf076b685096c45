"""A tournament as pages, the API and the lobby socket show it."""
