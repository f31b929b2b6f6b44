"""Listing the ways to go on with a turn, and playing them out."""
