"""The site's mail: how its server is reached, and a stored outbox that no request waits for."""
