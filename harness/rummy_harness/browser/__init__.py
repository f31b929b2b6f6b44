"""Driving the page in a real browser."""
