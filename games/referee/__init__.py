"""The only code that changes a room. `commands.act` is a whole move, and the place to start.

`judging` turns a `RoomSnapshot` into a `Change`, `store` reads and writes the database, and the
modules here put the two together and tell the room's sockets.
"""
