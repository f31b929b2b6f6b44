"""Hints, and the review of a hand."""
