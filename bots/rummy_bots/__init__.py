"""Players that need no person: a view goes in, and a move comes out."""
