"""What brings one person back: the ladder, the day streak, points and the weekly table."""
