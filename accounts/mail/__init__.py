"""The site's mail: a stored outbox that no request waits for."""
