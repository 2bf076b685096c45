"""The owner's kit: the first start, the settings in the admin, and the site's own face."""
