"""Room sockets, who is at the table, and delivery to every process that serves a room."""
