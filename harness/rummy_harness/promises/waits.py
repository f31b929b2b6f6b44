"""Whom a table is waiting for, worked out from what a watcher sees."""

from typing import NamedTuple


class Wait(NamedTuple):
    kind: str
    about: object
    player: int


def open_waits(model):
    """Each on which its player could act now. Only a slow table has to keep them."""
    view, host = model.view, model.host
    room, waits = view.room, []
    if view.mover and not room["paused"]:
        waits.append(Wait("turn", model.turns, view.mover))
    asked_for = {view.id_at(claim["seat"]) for claim in room["claims"]}
    playing = {
        seat["id"] for seat in room["seats"] if seat and not (seat["bot"] or seat["covered"])
    }
    waits += [Wait("come", player, player) for player in sorted(asked_for & playing - {host})]
    if host is None:
        return waits
    waits += [Wait("answer", claim["id"], host) for claim in room["claims"]]
    if room["takeover"]:
        waits.append(Wait("takeover", room["takeover"]["at"], host))
    if not has_company(model, host):
        return waits
    if view.phase == "lobby":
        waits.append(Wait("start", room["games"], host))
    elif view.phase == "game_over":
        waits.append(Wait("rematch", room["games"], host))
    elif room["paused"] == "host":
        waits.append(Wait("go_on", model.turns, host))
    return waits


def has_company(model, player):
    return bool(model.placed - {player} or model.view.room["promised"] or model.sublenders)
