"""Setting a game up, dealing, and moving."""
