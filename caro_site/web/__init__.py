"""What stands between a request and its view, and the pages about the site itself."""
