"""`/playpalace` and `/`: the JSON protocol of PlayPalace v11, whose clients show menus."""
