"""Room sockets, who is connected to each room, and news from other processes."""
