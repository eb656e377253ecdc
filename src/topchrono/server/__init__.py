"""The server: routes, sockets, limits, and the hub that puts each room's moves in order."""
