"""Rooms in memory: committing, who is connected, running duties, and telling."""
