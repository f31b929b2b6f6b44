"""The rules of Rummy 500, with no I/O, clock or randomness.

`dealing.start_hand` deals, `turns.play` makes a move or raises `Refusal`, and `views` says what
each player may see.
"""
