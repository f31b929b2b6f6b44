"""Each step of the guided hand as a client sees it, and what a try there comes to."""

from functools import cache

from msgspec.structs import replace

from rummy_engine.dealing import start_hand
from rummy_engine.events import Event
from rummy_engine.game import Game
from rummy_engine.moves import Discard, Draw, Move, Take
from rummy_engine.numbering import Seat
from rummy_engine.options import Options, RefusedTake
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.refusal import Refusal
from rummy_engine.scoring import held_points, meld_points
from rummy_engine.turns import play
from rummy_engine.views import events_seen_by, game_view, seat_view
from rummy_protocol.english_fields import text_fields, words_of
from rummy_protocol.errors import ErrorCode
from rummy_protocol.how_to_play import AskTutorial
from rummy_protocol.messages import PlayerId
from rummy_protocol.replies import CardPoints, State, TutorialStep, TutorialSubject
from rummy_protocol.wording import english
from rummy_server.help.tutorial_script import DEAL, LEARNER, OPPONENT, RULES, SCENES, Scene
from rummy_server.table.model import Table
from rummy_server.table.players import Player, Ticket
from rummy_server.table.state import Room
from rummy_server.table.timers.pace import NO_PAUSES
from rummy_server.table.views.room import room_view

_LEARNERS_ID, _OPPONENTS_ID = PlayerId(1), PlayerId(2)


def tutorial_step(request: AskTutorial) -> TutorialStep:
    """Raises Refusal, in kind words, for any move but the one that the step wants."""
    at, move = request.at, request.move
    if not 0 <= at < len(SCENES):
        raise Refusal(ErrorCode.BAD_MESSAGE, phrase("tutorial-no-such-step", last=len(SCENES) - 1))
    if move is None:
        return _step(at)
    _check_wanted(_rooms()[at], SCENES[at].wants, move)
    return _step(at + 1)


def _check_wanted(room: Room, wanted: Move | None, tried: Move) -> None:
    if wanted is None:
        raise Refusal(ErrorCode.NOT_THIS_STEP, phrase("tutorial-read-first"))
    try:
        outcome = _after(room, LEARNER, tried)
    except Refusal as refusal:
        why = phrase("tutorial-against-the-rules", why=refusal.why)
        raise Refusal(refusal.code, why) from None
    # By what happens, since one move can be written in several ways.
    if _places(outcome) != _places(_after(room, LEARNER, wanted)):
        raise Refusal(ErrorCode.NOT_THIS_STEP, phrase("tutorial-allowed-but-later"))


def _places(room: Room) -> tuple[object, ...]:
    game = _game_in(room)
    return game.stock, game.pile, [set(meld.cards) for meld in game.melds]


def _game_in(room: Room) -> Game:
    assert room.game
    return room.game


def _after(room: Room, seat: Seat, move: Move) -> Room:
    game, events = play(_game_in(room), seat, move)
    return replace(room, game=game, events=room.events + events)


@cache
def _rooms() -> tuple[Room, ...]:
    """The position at each step. These are only to show: they have no code, and are not stored."""
    learner = Player(_LEARNERS_ID, english(phrase("page-default-name")), (Ticket("", ""),))
    opponent = Player(_OPPONENTS_ID, english(phrase("tutorial-opponents-name")), bot="easy")
    seats = (learner, opponent)
    table = Table(code="", rules=RULES, seats=seats, filler="easy", secret="", hints=False)
    room, rooms = Room(table, *start_hand(RULES, DEAL)), []
    for scene in SCENES:
        for move in scene.opponent:
            room = _after(room, OPPONENT, move)
        rooms.append(room)
        if scene.wants:
            room = _after(room, LEARNER, scene.wants)
    return tuple(rooms)


@cache
def _step(at: int) -> TutorialStep:
    scene, room = SCENES[at], _rooms()[at]
    game = _game_in(room)
    told: tuple[Event, ...] = _rooms()[at - 1].events if at else ()
    state = State(
        room=room_view(room, here={""}, watchers=0, pace=NO_PAUSES),
        game=game_view(game),
        you=replace(seat_view(game, LEARNER), options=_options(game, scene.wants)),
        events=events_seen_by(LEARNER, room.events[len(told) :]),
        player=_LEARNERS_ID,
    )
    return TutorialStep(
        at=at,
        steps=len(SCENES),
        state=state,
        says=words_of(_idea(scene, game)),
        wants=scene.wants,
        subject=scene.subject,
        counted=_counted(game, scene.subject),
    )


def _options(game: Game, wanted: Move | None) -> Options | None:
    """The wanted move alone, so that nothing else is lit."""
    if wanted is None:
        return None
    takes = (wanted.count,) if isinstance(wanted, Take) else ()
    others = () if game.has_drawn else range(1, len(game.pile) + 1)
    not_now = text_fields(phrase("tutorial-not-now"))
    return Options(
        draw=isinstance(wanted, Draw),
        take=takes,
        refused_takes=tuple(
            RefusedTake(count, ErrorCode.NOT_THIS_STEP, *not_now)
            for count in others
            if count not in takes
        ),
        must_play=game.must_play,
        discard=(wanted.card,) if isinstance(wanted, Discard) else (),
    )


def _idea(scene: Scene, game: Game) -> Phrase:
    """Once the hand is over, a text may give any of its figures."""
    if not game.score:
        return Phrase(scene.key)
    theirs, scores = game.score.tallies[OPPONENT], game.score.hand_scores
    figures = {
        "yours": scores[LEARNER],
        "theirs": scores[OPPONENT],
        "tabled": theirs.tabled_points,
        "held": theirs.held_points,
        "target": RULES.target,
    }
    return Phrase(scene.key, figures)


def _counted(game: Game, subject: TutorialSubject | None) -> tuple[CardPoints, ...]:
    if subject == "opponent_held":
        return tuple(CardPoints(card, -held_points([card], RULES)) for card in game.hands[OPPONENT])
    if subject not in ("tabled", "opponent_tabled"):
        return ()
    seat = LEARNER if subject == "tabled" else OPPONENT
    return tuple(
        CardPoints(card, points)
        for meld in game.melds
        for card, by, points in zip(meld.cards, meld.by, meld_points(RULES, meld), strict=True)
        if by == seat
    )
