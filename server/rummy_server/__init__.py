"""Rooms, their stores, and the sockets that reach them."""
