"""Other programs' protocols, translated onto the referee and the lobby."""
