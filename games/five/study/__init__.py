"""Learning from five-in-a-row games: review, analysis, import and export."""
