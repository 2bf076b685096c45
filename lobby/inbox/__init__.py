"""What awaits a user, whichever page they are on."""
