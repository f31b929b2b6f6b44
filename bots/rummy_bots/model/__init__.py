"""A fast model of a hand, in bit masks, with the heuristic and the policy that play it.

`normal` runs `kernel` as it is, to weigh its moves. The levels above run the same code
compiled. The model only judges: real moves are always chosen from the engine's options.
"""
