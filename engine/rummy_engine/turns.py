"""The one way to make a move."""

from msgspec.structs import replace

from rummy_engine import drawing, events
from rummy_engine.cards import Card, in_hand, without
from rummy_engine.game import Game, Outcome
from rummy_engine.melding import check_held
from rummy_engine.moves import (
    Call,
    Discard,
    Draw,
    LayOff,
    Move,
    NewMeld,
    Pass,
    Play,
    Swap,
    Take,
    Undo,
)
from rummy_engine.numbering import Seat, seat_after, step_after
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.scoring import Score, leaders, score_hand

STALL_ROUNDS = 5
MAX_UNDOS = 30  # in a turn, so that a turn has an end
MAX_UNDOS_IN_HAND = 200  # for each seat, so that a hand stays short

_STARTS_OF_A_TURN = Draw, Take, Pass


def play(game: Game, seat: Seat, move: Move, *, is_new: bool = True) -> Outcome:
    """The game after the move, and what happened. Raises Refusal if it is against the rules.

    A move that is not new comes from a stored hand, which may have any number of undos.
    """
    if game.score:
        if game.phase == "game_over":
            raise Refusal(RuleCode.HAND_OVER, phrase("refusal-game-over"))
        raise Refusal(RuleCode.HAND_OVER, phrase("refusal-hand-over"))
    if isinstance(move, Call):
        return drawing.call(game, seat, move.count)
    if seat != game.turn:
        raise Refusal(RuleCode.NOT_YOUR_TURN, phrase("refusal-not-your-turn"))
    if isinstance(move, Undo):
        return _undo(game, is_new)
    starts_turn = isinstance(move, _STARTS_OF_A_TURN)
    if starts_turn and game.has_drawn:
        raise Refusal(RuleCode.ALREADY_DREW, phrase("refusal-already-drew"))
    if not starts_turn and not game.has_drawn:
        if game.stock:
            raise Refusal(RuleCode.DRAW_FIRST, phrase("refusal-draw-first"))
        raise Refusal(RuleCode.DRAW_FIRST, phrase("refusal-take-first"))
    game = replace(game, step=step_after(game.step))
    match move:
        case Draw():
            return drawing.draw(game)
        case Discard():
            return _discard(game, in_hand(move.card))
        case Take(count):
            return drawing.take(game, count)
        case Pass():
            return _pass(game)
        case _:
            return _put_down(game, move)


def discard_objection(game: Game, card: Card) -> Refusal | None:
    """Why the player to move may not discard a card of their hand, if they may not."""
    if game.must_play:
        return Refusal(
            RuleCode.MUST_PLAY, phrase("refusal-play-before-discard", card=game.must_play)
        )
    if (
        card == game.taken_alone
        and not game.rules.rediscard
        and set(game.hands[game.turn]) != {card}
    ):
        return Refusal(RuleCode.JUST_TAKEN, phrase("refusal-just-taken", card=card))
    return None


def undo_objection(game: Game, is_new: bool = True) -> Refusal | None:
    if game.before is None:
        return Refusal(RuleCode.CANNOT_UNDO, phrase("refusal-nothing-to-undo"))
    if game.undos >= MAX_UNDOS:
        return Refusal(RuleCode.CANNOT_UNDO, phrase("refusal-too-many-undos", most=MAX_UNDOS))
    if is_new and game.undos_in_hand[game.turn] >= MAX_UNDOS_IN_HAND:
        why = phrase("refusal-too-many-undos-in-hand", most=MAX_UNDOS_IN_HAND)
        return Refusal(RuleCode.CANNOT_UNDO, why)
    return None


def stop(game: Game, how: events.Stop) -> Outcome:
    """End the game now. Scored, the hand counts as it stands, unless no card is down yet."""
    score = game.score or _score(game)
    if not game.score and (how == "abandoned" or not game.melds):
        score = replace(score, hand_scores=(0,) * game.seats, totals=game.earlier_totals)
    score = replace(score, winners=leaders(score.totals) if how == "scored" else ())
    return replace(game, score=score, before=None), (events.Stopped(how),)


def ending_for(game: Game, asked: events.Stop) -> events.Stop:
    """A game in which no hand has counted has no leader to win it, so it can only be abandoned."""
    return asked if game.hand > 1 or game.score or game.melds else "abandoned"


def turns_until_stalled(game: Game) -> int | None:
    """In the last round before a stalled hand ends, the turns left, this one included."""
    seats = len(game.hands)
    left = STALL_ROUNDS * seats - game.idle_turns + 1
    return left if left <= seats else None


def _undo(game: Game, is_new: bool) -> Outcome:
    if refusal := undo_objection(game, is_new):
        raise refusal
    assert game.before
    earlier, event = game.before
    counts = list(game.undos_in_hand)
    counts[game.turn] += 1
    earlier = replace(
        earlier,
        step=step_after(game.step),
        undos=game.undos + 1,
        undos_in_hand=tuple(counts),
        discarder=None,  # so taking back a take does not bring back the moment for calling
    )
    return earlier, (events.Undone(game.turn, event),)


def _pass(game: Game) -> Outcome:
    if game.stock:
        raise Refusal(RuleCode.STOCK_NOT_EMPTY, phrase("refusal-stock-not-empty"))
    return _end_hand(game, "passed")


def _put_down(game: Game, move: Play) -> Outcome:
    position = game.melding_position()
    way = position.place(move)
    position = position.after(way)
    played: events.Melded | events.LaidOff | events.Swapped
    match way.move:
        case NewMeld(cards):
            played = events.Melded(game.turn, way.index, cards)
        case LayOff(cards=cards):
            played = events.LaidOff(game.turn, way.index, cards)
        case Swap(card=card):
            played = events.Swapped(game.turn, way.index, card)
    game = replace(
        game,
        hands=game.hands_with(position.hand),
        melds=position.melds,
        must_play=position.must_play,
        taken_alone=None if game.taken_alone in way.spent else game.taken_alone,
        idle_turns=0,
        before=(game, played),
    )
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
        turn=seat_after(game.turn, game.seats),
        has_drawn=False,
        taken_alone=None,
        discarder=game.turn,
        barred=game.barred - {game.turn},
        idle_turns=game.idle_turns + 1,
        turn_began=game.step,
        before=None,
        undos=0,
    )
    if not game.stock and game.reshuffle:
        stock = tuple(game.pile[place] for place in game.reshuffle if place < len(game.pile) - 1)
        game = replace(game, stock=stock, pile=game.pile[-1:], reshuffle=())
        return game, (discarded, events.Reshuffled(len(stock)))
    if turns_until_stalled(game) == game.seats:
        return game, (discarded, events.StallWarning(game.seats))
    return game, (discarded,)


def _end_hand(game: Game, reason: events.Ending, *leading_up: events.Event) -> Outcome:
    score = _score(game)
    return replace(game, score=score, before=None), (
        *leading_up,
        events.HandEnded(game.turn, reason),
    )


def _score(game: Game) -> Score:
    return score_hand(game.rules, game.hand, game.hands, game.melds, game.earlier_totals)
