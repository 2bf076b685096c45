"""What the owner chooses for the whole site, in the admin. Every other package may read it."""
