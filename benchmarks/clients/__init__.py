"""The programs that put load on a site."""
