"""What the site is measured against. Each plays the same game over real sockets."""
