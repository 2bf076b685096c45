"""What organisers and players can do. Each command is one transaction, or a `Refusal`."""
