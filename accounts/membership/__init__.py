"""Who belongs to which club, and so who may meet whom. `lobby.clubs` runs the clubs."""
