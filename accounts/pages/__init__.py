"""A visitor's own pages, and what every page knows about its reader."""
