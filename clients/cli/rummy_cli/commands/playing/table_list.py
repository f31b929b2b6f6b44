"""rummy resume --list: what the servers know, and the saved seats that they say nothing of."""

from msgspec import Struct

from rummy_cli.commands.arguments import matching_seats
from rummy_cli.commands.playing.resuming import report_unreachable
from rummy_cli.people import Place, look_up_all, own_servers
from rummy_cli.render.words import date_and_time, harmless, sentence, server_words
from rummy_cli.storage.saved_seats import SavedSeat


class _Row(Struct, frozen=True):
    code: str
    at: float
    about: tuple[str, ...]
    is_over: bool
    is_waiting: bool = False


async def show_tables(name: str | None) -> None:
    findings = await look_up_all(own_servers())
    places = [place for found in findings for place in found.places if place.is_called(name)]
    rows = [*map(_listed_row, places), *map(_saved_row, _unlisted_seats(places, name))]
    rows.sort(key=lambda row: (not row.is_waiting, row.is_over, -row.at))
    for row in rows:
        print(harmless("  ".join((row.code, date_and_time(row.at), *row.about))), flush=True)
    if not rows:
        print(sentence("terminal-no-saved-games"), flush=True)
    report_unreachable(findings)


def _unlisted_seats(places: list[Place], name: str | None) -> list[SavedSeat]:
    """Each place stands for one saved seat, which may still have a name since changed."""
    seats, unmatched = matching_seats(None, name), []

    def saved_for(place: Place) -> list[SavedSeat]:
        return [seat for seat in seats if (seat.server, seat.code) == place.address]

    for place in places:
        namesakes = [seat for seat in saved_for(place) if place.is_called(seat.name)]
        # A second seat under one name is worth a line, but a token that has ended is not.
        for seat in namesakes[:1] + [seat for seat in namesakes[1:] if seat.finished]:
            seats.remove(seat)
        if not namesakes:
            unmatched.append(place)
    for place in unmatched:
        if adopted := [seat for seat in saved_for(place) if seat.adoption == "done"]:
            seats.remove(adopted[0])
    return seats


def _listed_row(place: Place) -> _Row:
    table, is_over = place.table, place.table.stage == "over"
    game = "over" if is_over else "on"
    about = [sentence("terminal-saved-seat", name=table.you, server=place.server, game=game)]
    if table.note:
        about.append("▶ " * table.is_waiting_for_you + server_words(table.note).plain)
    elif table.is_waiting_for_you:
        about.append(sentence("terminal-listed-your-turn"))
    elif table.turn:
        about.append(sentence("terminal-listed-turn", name=table.turn))
    elif table.stage == "lobby":
        about.append(sentence("terminal-listed-lobby"))
    if table.name:
        about.append(sentence("terminal-listed-name", table=table.name))
    return _Row(table.code, table.at, tuple(about), is_over, table.is_waiting_for_you)


def _saved_row(seat: SavedSeat) -> _Row:
    key = "terminal-saved-seat" if seat.server else "terminal-saved-solo-seat"
    game = "over" if seat.finished else "on"
    about = sentence(key, name=seat.name, server=seat.server or "", game=game)
    return _Row(seat.code, seat.used_at, (about,), seat.finished)
