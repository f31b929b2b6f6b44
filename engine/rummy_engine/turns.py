"""The one way to make a move."""

from msgspec.structs import replace

from rummy_engine import drawing, events
from rummy_engine.cards import Card, in_hand, show, without
from rummy_engine.game import Game, Outcome
from rummy_engine.moves import Call, Discard, Draw, LayOff, Move, NewMeld, Pass, Play, Swap, Take
from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.scoring import score_hand
from rummy_engine.tabling import check_held, must_play_first

STALL_ROUNDS = 5


def play(game: Game, seat: int, move: Move) -> Outcome:
    """The game after the move, and what happened. Raises Refusal if it is against the rules."""
    if game.score:
        over = "game" if game.score.winners else "hand"
        raise Refusal(RuleCode.HAND_OVER, f"The {over} is over, so no more cards can be played.")
    if isinstance(move, Call):
        return drawing.call(game, seat, move.count)
    if seat != game.turn:
        raise Refusal(RuleCode.NOT_YOUR_TURN, "It is not your turn.")
    starts_turn = isinstance(move, Draw | Take | Pass)
    if starts_turn and game.has_drawn:
        raise Refusal(
            RuleCode.ALREADY_DREW, "You have drawn this turn. Now meld, lay off or discard."
        )
    if not starts_turn and not game.has_drawn:
        first = "Draw from the stock or take from the pile" if game.stock else "Take or pass"
        raise Refusal(RuleCode.DRAW_FIRST, f"{first} first: a turn starts with that.")
    game = replace(game, step=game.step + 1)
    match move:
        case Draw():
            return drawing.draw(game)
        case Take(count):
            return drawing.take(game, count)
        case Pass():
            return _pass(game)
        case Discard(card):
            return _discard(game, in_hand(card))
        case _:
            return _put_down(game, move)


def discard_objection(game: Game, card: Card) -> Refusal | None:
    """Why the player to move may not discard a card of their hand, if they may not."""
    if refusal := must_play_first(game.must_play, "discard"):
        return refusal
    if (
        card == game.taken_alone
        and not game.rules.rediscard
        and set(game.hands[game.turn]) != {card}
    ):
        return Refusal(
            RuleCode.JUST_TAKEN,
            f"You just took the {show(card)}, and at this table you can't throw it straight back.",
        )
    return None


def turns_until_stalled(game: Game) -> int | None:
    """In the last round before a stalled hand ends, the turns left, this one included."""
    left = STALL_ROUNDS * game.seats - game.idle_turns + 1
    return left if left <= game.seats else None


def _pass(game: Game) -> Outcome:
    if game.stock:
        raise Refusal(
            RuleCode.STOCK_NOT_EMPTY, "You can pass only when the stock is empty. Draw or take."
        )
    return _end_hand(game, "passed")


def _put_down(game: Game, move: Play) -> Outcome:
    position = game.tabling()
    way = position.place(move)
    position = position.after(way)
    game = replace(
        game,
        hands=game.hands_with(position.hand),
        melds=position.melds,
        must_play=position.must_play,
        taken_alone=None if game.taken_alone in way.spent else game.taken_alone,
        idle_turns=0,
    )
    played: events.Event
    match way.move:
        case NewMeld(cards):
            played = events.Melded(game.turn, way.index, cards)
        case LayOff(cards=cards):
            played = events.LaidOff(game.turn, way.index, cards)
        case Swap(card=card):
            played = events.Swapped(game.turn, way.index, card)
    return (game, (played,)) if position.hand else _end_hand(game, "went_out", played)


def _discard(game: Game, card: Card) -> Outcome:
    check_held(game.hands[game.turn], (card,))
    if refusal := discard_objection(game, card):
        raise refusal
    hand = without(game.hands[game.turn], (card,))
    game = replace(game, hands=game.hands_with(hand), pile=(*game.pile, card))
    discarded = events.Discarded(game.turn, card)
    if not hand:
        return _end_hand(game, "went_out", discarded)
    if not game.stock and game.rules.stock_out == "end_hand":
        return _end_hand(game, "stock_ran_out", discarded)
    if turns_until_stalled(game) == 1:
        return _end_hand(game, "stalled", discarded)
    game = replace(
        game,
        turn=(game.turn + 1) % game.seats,
        has_drawn=False,
        taken_alone=None,
        discarder=game.turn,
        barred=game.barred - {game.turn},
        idle_turns=game.idle_turns + 1,
    )
    if not game.stock and game.reshuffle:
        stock = tuple(game.pile[place] for place in game.reshuffle if place < len(game.pile) - 1)
        game = replace(game, stock=stock, pile=game.pile[-1:], reshuffle=())
        return game, (discarded, events.Reshuffled(len(stock)))
    if turns_until_stalled(game) == game.seats:
        return game, (discarded, events.StallWarning(game.seats))
    return game, (discarded,)


def _end_hand(game: Game, reason: events.Ending, *leading_up: events.Event) -> Outcome:
    score = score_hand(game.rules, game.hands, game.melds, game.earlier_totals)
    return replace(game, score=score), (*leading_up, events.HandEnded(game.turn, reason))
