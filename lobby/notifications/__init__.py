"""What a user must learn while away: stored, listed under the bell, and sent if they ask."""
