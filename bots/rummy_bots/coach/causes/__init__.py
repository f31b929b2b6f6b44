"""Why a move is good, in things that the player can see or count."""
