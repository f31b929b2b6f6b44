"""Playing a record through the engine, and checking all that it claims on the way."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict, replace

from rummy_engine.choosing import choose_rules
from rummy_engine.dealing import Deal, first_deal, next_deal, start_hand
from rummy_engine.events import Event
from rummy_engine.game import Game
from rummy_engine.proof import commitment, luck
from rummy_engine.refusal import Refusal
from rummy_engine.turns import play, stop
from rummy_protocol.record import BadRecord, Record, RecordedHand


class Moment(Struct, frozen=True):
    hand: RecordedHand
    game: Game
    events: tuple[Event, ...]


def replay(record: Record) -> Iterator[Moment]:
    """Every position in turn. Raises BadRecord at the first thing that does not agree."""
    if not record.hands or len(record.hands) != record.hand_count:
        raise BadRecord(f"It has {len(record.hands)} hands, but hand_count is {record.hand_count}.")
    try:
        choose_rules(asdict(record.rules), len(record.hands[0].players))
    except Refusal as refusal:
        raise BadRecord(f"Its rules: {refusal}") from None
    game = None
    for number, hand in enumerate(record.hands, 1):
        try:
            for moment in _replay_hand(record, hand, number, game):
                yield moment
        except BadRecord as fault:
            raise BadRecord(f"Hand {number}, {fault}") from None
        game = moment.game


def deal_of(record: Record, number: int) -> Deal:
    """What one hand started from, without playing those before it."""
    hand = record.hands[number - 1]
    deal = first_deal(record.rules, len(hand.players), luck(hand.proof))
    totals = record.hands[number - 2].score.totals if number > 1 else deal.totals
    return replace(deal, hand=number, dealer=hand.dealer, deck=hand.deck, totals=totals)


def _replay_hand(
    record: Record, hand: RecordedHand, number: int, previous: Game | None
) -> Iterator[Moment]:
    seats = len(record.hands[0].players)
    if previous and previous.phase == "game_over":
        raise BadRecord("the deal: the game was already over.")
    if hand.hand != number:
        raise BadRecord(f"its number: it says {hand.hand}.")
    if not len(hand.players) == len(hand.proof.entropy) == seats:
        raise BadRecord(f"its players and their entropy: the game has {seats} seats.")
    if commitment(hand.proof.secret) != hand.commitment:
        raise BadRecord("the deal: the secret does not match its commitment.")
    below = luck(hand.proof)
    deal = next_deal(previous, below) if previous else first_deal(record.rules, seats, below)
    if deal.deck != hand.deck:
        raise BadRecord("the deal: the deck is not the one that the secret and entropy make.")
    if deal.dealer != hand.dealer:
        raise BadRecord(f"the deal: the dealer should be seat {deal.dealer}.")
    game, events = start_hand(record.rules, deal)
    yield Moment(hand, game, events)
    for count, made in enumerate(hand.moves, 1):
        try:
            if not 0 <= made.seat < seats:
                raise BadRecord(f"move {count}: there is no seat {made.seat}.")
            game, events = play(game, made.seat, made.move)
        except Refusal as refusal:
            raise BadRecord(f"move {count}, by seat {made.seat}: {refusal}") from None
        yield Moment(hand, game, events)
    if hand.stopped:
        if game.phase == "game_over":
            raise BadRecord("its end: it says that it was stopped, but the game was won.")
        game, events = stop(game, hand.stopped)
        yield Moment(hand, game, events)
    if game.score is None:
        raise BadRecord(f"after move {len(hand.moves)}: the hand is not over.")
    for field, played in asdict(game.score).items():
        if played != getattr(hand.score, field):
            right = "" if field == "tallies" else f" The moves make it {list(played or ())}."
            raise BadRecord(f"its score: {field} is wrong.{right}")
