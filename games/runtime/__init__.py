"""What any feature runs on. Nothing here knows of rooms."""
