"""A stay at a table, at a terminal or from a script, from entering it to quitting."""
