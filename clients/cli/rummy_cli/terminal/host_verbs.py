"""The host's commands. Anyone can type them: the server says who may."""

from typing import TYPE_CHECKING, cast

from rummy_bots.levels import LEVELS
from rummy_cli.terminal.naming import claim_named, number_in, player_named
from rummy_cli.terminal.rule_sheets import room_sheet
from rummy_cli.terminal.verb import Mistyped, Verb, bare, sending
from rummy_cli.terminal.words import is_you, listed
from rummy_engine.choosing import read_settings
from rummy_protocol import requests
from rummy_protocol.limits import LONGEST_TIMER, SHORTEST_TIMER
from rummy_protocol.replies import Occupant, State
from rummy_protocol.text import name_key

if TYPE_CHECKING:
    from rummy_cli.terminal.sitting import Sitting

_EXTENSION_SECONDS = 60


async def _rules(sitting: "Sitting", rest: str) -> None:
    if rest.lower() in ("", "all"):
        sitting.console.print(room_sheet(sitting.client.state.room.rules, everything=bool(rest)))
        return
    asked = read_settings([rest])
    seats = number_in(str(asked.pop("seats")), "seats 4") if "seats" in asked else None
    await sitting.request(requests.SetUp(asked, seats))


def _bot(state: State, rest: str) -> requests.Command:
    words = [word for word in rest.lower().split() if word != "add"]
    levels = [word for word in words if word in LEVELS]
    others = " ".join(word for word in words if word not in LEVELS)
    seats = state.room.seats
    if others.isdecimal():
        seat = number_in(others, "bot easy 3") - 1
    elif others:
        if not any(p and name_key(p.label).startswith(name_key(others)) for p in seats):
            raise Mistyped(f"The levels are {listed(LEVELS)}, as in: bot easy, or bot easy 3")
        seat = seats.index(player_named(state, others))
    elif None in seats:
        seat = seats.index(None)
    else:
        raise Mistyped(f"No seat is free. Add one with: seats {len(seats) + 1}")
    return requests.AddBot(seat, cast(requests.BotLevel, levels[0]) if levels else None)


def _move(state: State, rest: str) -> requests.Command:
    who, _, seat = rest.rpartition(" ")
    number = number_in(seat, "move Bo 3")
    return requests.Reseat(player_named(state, who.removesuffix(" to")).id, number - 1)


def _answer(state: State, rest: str, *, allow: bool) -> requests.Command:
    claims = state.room.claims
    promised = [] if allow else [each for each in state.room.promised if each.kind != "returned"]
    if rest:
        return requests.Answer(claim_named((*claims, *promised), rest).id, allow)
    overdue = {wait.claim for wait in state.overdue}
    answerable = [claim for claim in claims if "answer" in state.powers or claim.id in overdue]
    return requests.Answer(claim_named(answerable or claims or promised, "").id, allow)


def _awaited(state: State, rest: str) -> Occupant:
    """With no name: whoever is overdue, else away with a countdown, else to move."""
    overdue = [w.seat for w in state.overdue if w.request == "cover" and w.seat is not None]
    away = [countdown.seat for countdown in state.countdowns if countdown.kind == "cover"]
    game = state.game
    to_move = [game.turn] if game and not game.hand_scores else []
    return player_named(state, rest, overdue or away or to_move)


def _cover(state: State, rest: str) -> requests.Command:
    player = _awaited(state, rest)
    if not rest and is_you(state, state.room.seats.index(player)):
        raise Mistyped("It is your own turn. To cover for someone, name them, as in: cover Bo")
    return requests.Cover(player.id)


async def _extend(sitting: "Sitting", rest: str) -> None:
    """The request names all the extra time that is still to run, so a resend adds nothing."""
    state, age = sitting.client.state, sitting.client.state_age
    player = _awaited(state, rest)
    seat = state.room.seats.index(player)
    left = [max(0, round(due.seconds - age)) for due in state.countdowns if due.seat == seat]
    seconds = _EXTENSION_SECONDS + min([player.extra_seconds, *left])
    if seconds > LONGEST_TIMER:
        raise Mistyped("The wait can't be made any longer. To stop the clocks, type pause.")
    await sitting.request(requests.Extend(player.id, seconds))


def _seconds(rest: str, example: str) -> int:
    if not SHORTEST_TIMER <= (seconds := number_in(rest, example)) <= LONGEST_TIMER:
        raise Mistyped(f"Choose from {SHORTEST_TIMER} to {LONGEST_TIMER} seconds.")
    return seconds


def _timer(state: State, rest: str) -> requests.Command:
    is_off = rest.lower() in ("off", "0", "none")
    return requests.SetUp(turn_seconds=None if is_off else _seconds(rest, "timer 60, or timer off"))


def _hints(state: State, rest: str) -> requests.Command:
    if rest.lower() not in ("on", "off"):
        raise Mistyped("Type hints on, or hints off. For a hint, type hint.")
    return requests.SetUp(hints=rest.lower() == "on")


def _end(state: State, rest: str) -> requests.Command:
    if rest.lower() in ("score", "scored"):
        return requests.EndGame("scored")
    if rest.lower() in ("abandon", "abandoned"):
        return requests.EndGame("abandoned")
    raise Mistyped("This ends the whole game. Type end score (the leader wins), or end abandon.")


LOBBY = (
    Verb(
        "start", "start", "Deal the first hand. Bots take the free seats.", bare(requests.Start())
    ),
    Verb(
        "rules",
        "rules jokers=2",
        "Set house rules; rules persian starts afresh from a preset.",
        _rules,
        ("rule", "set"),
    ),
    Verb(
        "seats",
        "seats 6",
        "Change the number of seats.",
        sending(lambda _, rest: requests.SetUp(seats=number_in(rest, "seats 6"))),
    ),
    Verb("bot", "bot easy", "Add a bot; bot easy 3 says in which seat.", sending(_bot)),
    Verb("move", "move Bo 3", "Move a player to that seat, to choose partners.", sending(_move)),
    Verb(
        "remove",
        "remove Bo",
        "Remove a player or a bot.",
        sending(lambda state, rest: requests.Remove(player_named(state, rest).id)),
        ("kick",),
    ),
    Verb(
        "lock",
        "lock",
        "Keep out newcomers and watchers, until unlock.",
        bare(requests.SetUp(locked=True)),
    ),
    Verb("unlock", "", "", bare(requests.SetUp(locked=False))),
)
HOSTING = (
    Verb(
        "allow",
        "allow",
        "Give someone the seat that they ask for.",
        sending(lambda state, rest: _answer(state, rest, allow=True)),
    ),
    Verb(
        "deny",
        "deny",
        "Refuse that, or take back a seat that is promised.",
        sending(lambda state, rest: _answer(state, rest, allow=False)),
    ),
    Verb(
        "cover",
        "cover Bo",
        "Have a bot play for someone until they are back.",
        sending(_cover),
    ),
    Verb(
        "extend",
        "extend",
        "Wait a minute longer for a player, each time.",
        _extend,
    ),
    Verb(
        "patience",
        "patience 120",
        "Set the seconds before a bot covers.",
        sending(lambda _, rest: requests.SetUp(away_seconds=_seconds(rest, "patience 120"))),
    ),
    Verb(
        "timer", "timer 60", "Limit each turn to that many seconds; or timer off.", sending(_timer)
    ),
    Verb("hints", "hints off", "Turn hints off for everyone, or on.", sending(_hints)),
    Verb("deal", "deal", "Deal the next hand without waiting.", bare(requests.DealNow())),
    Verb("pause", "pause", "Pause the game, until go.", bare(requests.Pause())),
    Verb("end", "end score", "End the game as it stands; or end abandon.", sending(_end)),
    Verb("rematch", "rematch", "After a game, go back to the lobby.", bare(requests.Rematch())),
)
