"""What the passing of time does to a room: clocks, deadlines, no-shows and outages."""
