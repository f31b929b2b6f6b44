"""Bots against each other, with no server."""
