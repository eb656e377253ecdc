"""Rooms, pure: seats, devices, pauses and views. No socket, thread, clock or SQL."""
