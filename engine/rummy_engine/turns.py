"""The one way to make a move."""

from msgspec.structs import replace

from rummy_engine import events
from rummy_engine.cards import Card, Cards, show, without
from rummy_engine.game import Game, Outcome
from rummy_engine.moves import Discard, Draw, Move, NewMeld, Pass, Play, Take
from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.scoring import score_hand
from rummy_engine.tabling import check_held

STALL_ROUNDS = 5


def play(game: Game, seat: int, move: Move) -> Outcome:
    """The game after the move, and what happened. Raises Refusal if it is against the rules."""
    if game.score:
        over = "game" if game.score.winners else "hand"
        raise Refusal(RuleCode.HAND_OVER, f"The {over} is over, so no more cards can be played.")
    if seat != game.turn:
        raise Refusal(RuleCode.NOT_YOUR_TURN, "It is not your turn.")
    drawing = isinstance(move, Draw | Take | Pass)
    if drawing and game.has_drawn:
        raise Refusal(
            RuleCode.ALREADY_DREW, "You have drawn this turn. Now meld, lay off or discard."
        )
    if not drawing and not game.has_drawn:
        first = "Draw from the stock or take from the pile" if game.stock else "Take or pass"
        raise Refusal(RuleCode.DRAW_FIRST, f"{first} first: a turn starts with that.")
    game = replace(game, step=game.step + 1)
    match move:
        case Draw():
            return _draw(game)
        case Take(count):
            return _take(game, count)
        case Pass():
            return _pass(game)
        case Discard(card):
            return _discard(game, card)
        case _:
            return _put_down(game, move)


def take_objection(game: Game, count: int) -> Refusal | None:
    """Why the player to move may not take the top `count` cards, if they may not."""
    if not 1 <= count <= len(game.pile):
        held = "one card" if len(game.pile) == 1 else f"{len(game.pile)} cards"
        return Refusal(RuleCode.BAD_COUNT, f"The pile has {held}: take from one to all of them.")
    taken = game.pile[-count:]
    if game.tabling().taking(taken).is_dead_end():
        return Refusal(
            RuleCode.UNPLAYABLE_TAKE,
            f"You can't take the {show(taken[0])}: it makes no meld and fits nothing on the table.",
        )
    return None


def discard_objection(game: Game, card: Card) -> Refusal | None:
    """Why the player to move may not discard a card of their hand, if they may not."""
    if game.must_play:
        return Refusal(
            RuleCode.MUST_PLAY,
            f"You took the {show(game.must_play)} from the pile: play it before you discard.",
        )
    return None


def turns_until_stalled(game: Game) -> int | None:
    """In the last round before a stalled hand ends, the turns left, this one included."""
    left = STALL_ROUNDS * game.seats - game.idle_turns + 1
    return left if left <= game.seats else None


def _draw(game: Game) -> Outcome:
    if not game.stock:
        raise Refusal(
            RuleCode.STOCK_EMPTY, "The stock is empty. Take from the pile, or pass to end the hand."
        )
    card = game.stock[0]
    hands = _with_hand(game, (*game.hands[game.turn], card))
    drawn = replace(game, hands=hands, stock=game.stock[1:], has_drawn=True, idle_turns=0)
    return drawn, (events.Drew(game.turn, card),)


def _take(game: Game, count: int) -> Outcome:
    if refusal := take_objection(game, count):
        raise refusal
    taken = game.pile[-count:]
    position = game.tabling().taking(taken)
    game = replace(
        game,
        hands=_with_hand(game, position.hand),
        pile=game.pile[:-count],
        has_drawn=True,
        must_play=position.must_play,
    )
    return game, (events.Took(game.turn, taken),)


def _pass(game: Game) -> Outcome:
    if game.stock:
        raise Refusal(
            RuleCode.STOCK_NOT_EMPTY, "You can pass only when the stock is empty. Draw or take."
        )
    return _end_hand(game, "passed")


def _put_down(game: Game, move: Play) -> Outcome:
    position = game.tabling()
    placement = position.place(move)
    position = position.after(placement)
    game = replace(
        game,
        hands=_with_hand(game, position.hand),
        melds=position.melds,
        must_play=position.must_play,
        idle_turns=0,
    )
    kind = events.Melded if isinstance(move, NewMeld) else events.LaidOff
    played = kind(game.turn, placement.index, placement.move.cards)
    return (game, (played,)) if position.hand else _end_hand(game, "went_out", played)


def _discard(game: Game, card: Card) -> Outcome:
    check_held(game.hands[game.turn], (card,))
    if refusal := discard_objection(game, card):
        raise refusal
    hand = without(game.hands[game.turn], (card,))
    game = replace(game, hands=_with_hand(game, hand), pile=(*game.pile, card))
    discarded = events.Discarded(game.turn, card)
    if not hand:
        return _end_hand(game, "went_out", discarded)
    if turns_until_stalled(game) == 1:
        return _end_hand(game, "stalled", discarded)
    game = replace(
        game, turn=(game.turn + 1) % game.seats, has_drawn=False, idle_turns=game.idle_turns + 1
    )
    if turns_until_stalled(game) == game.seats:
        return game, (discarded, events.StallWarning(game.seats))
    return game, (discarded,)


def _end_hand(game: Game, reason: events.Ending, *leading_up: events.Event) -> Outcome:
    score = score_hand(game.rules, game.hands, game.melds, game.earlier_totals)
    return replace(game, score=score), (*leading_up, events.HandEnded(game.turn, reason))


def _with_hand(game: Game, hand: Cards) -> tuple[Cards, ...]:
    return (*game.hands[: game.turn], hand, *game.hands[game.turn + 1 :])
