"""The rules of conduct in a room, as pure functions from a `RoomSnapshot` to a `Change`."""
