"""Rooms in memory: committing a decision, running timers, and telling each connection."""
