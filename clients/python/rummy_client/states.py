"""What a state means for the seat that it was sent to."""

from rummy_protocol.replies import State


def is_own_turn(state: State) -> bool:
    game, you = state.game, state.you
    return bool(game and you and you.options and game.turn == you.seat)


def is_over(state: State) -> bool:
    """Whether the whole game has ended, and not just a hand."""
    return state.game is not None and state.game.phase == "game_over"


def wants_ready(state: State) -> bool:
    """Whether the next hand is waiting for this seat. At a slow table, it never is."""
    if state.room.slow or not (state.game and state.you and state.game.phase == "hand_over"):
        return False
    occupant = state.room.seats[state.you.seat]
    return occupant is not None and not occupant.ready


def needs_attention(state: State) -> bool:
    """Whether the seat has a move to make or a `Ready` to send, or the game is over."""
    return is_own_turn(state) or wants_ready(state) or is_over(state)
