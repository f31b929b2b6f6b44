"""Positions, deals and random play, with no server."""
