"""From format 1, in which a room was one log of all that ever happened, to format 2.

An entry was `{"v": 1, "at": TIME, "facts": [...]}`. Every change to the table stored all of it,
ahead of the entry's other facts. No game is played here, so no later engine can change a result.
"""

from collections import Counter
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rummy_server.stores.formats import format_2 as new
from rummy_server.stores.interface import Contents, Shelves

Json = dict[str, Any]

_MOVES = {
    "draw": new.Draw,
    "take": new.Take,
    "pass": new.Pass,
    "meld": new.NewMeld,
    "lay_off": new.LayOff,
    "discard": new.Discard,
    "swap": new.Swap,
    "call": new.Call,
    "undo": new.Undo,
}


class _Entry(Struct, forbid_unknown_fields=True):
    v: int
    at: int
    facts: list[Json]


def upgrade(log: list[bytes]) -> Contents:
    room = _Room()
    for body in log:
        entry = msgspec.json.decode(body, type=_Entry)
        if entry.v != 1:
            raise ValueError("it is not in format 1")
        room.at = entry.at
        for fact in entry.facts:
            room.take_in(fact)
    return Contents([new.CHECKPOINT.write(room.checkpoint())], room.shelves)


class _Room:
    """A room as far as its log has been read."""

    def __init__(self) -> None:
        self.at = 0
        self.shelves: Shelves = {"hands": [], "results": [], "games": []}
        self._table: Json = {}
        self._dealt: new.Hand | None = None
        self._moves: list[new.Move] = []
        self._result: new.Result | None = None
        self._dealt_at: dict[int, int] = {}
        self._hands: Counter[int] = Counter()

    def take_in(self, fact: Json) -> None:
        match fact["fact"]:
            case "arranged":
                self._table = fact["table"]
            case "dealt":
                self._shelve_hand()
                self._dealt = _hand(fact["deal"], fact["proof"])
                for seat, player in enumerate(self._table["seats"]):
                    self._dealt_at[player["id"]] = seat
                    self._hands[player["id"]] += 1
            case "moved":
                self._moves.append(_move(fact["seat"], fact["move"]))
            case "timed_out":
                self._moves.append(new.TimedOut(fact["seat"]))
            case "ended":
                self._dealt = replace(self._hand(), stopped=fact["how"])
            case "scored":
                self._score(_result(fact["score"], _labels(self._table["seats"])))
            case "cleared":
                self._shelve_hand()
                self._hands.clear()
            case unknown:
                raise ValueError(f"format 1 has no fact {unknown}")

    def checkpoint(self) -> new.Checkpoint:
        table = dict(self._table)
        del table["changes"]  # the room's allowance, where now each player has their own
        # While someone stood in, they were the `host`.
        if (owner := table.pop("absent_host")) and owner != table["host"]:
            table.update(host=owner, stand_in=table["host"])
        table["seats"] = [player and self._with_hands(player) for player in table["seats"]]
        hand, shelved = self._dealt and self._hand(), len(self.shelves["hands"])
        return new.Checkpoint(
            self.at, msgspec.convert(table, new.Table), shelved, hand, self._result
        )

    def _with_hands(self, player: Json) -> Json:
        id = player["id"]
        return player | {"dealt_at": self._dealt_at.get(id), "hands": self._hands[id]}

    def _hand(self) -> new.Hand:
        assert self._dealt
        return replace(self._dealt, moves=tuple(self._moves))

    def _score(self, result: new.Result) -> None:
        self._result = result
        if result.winners is not None:
            hand_count = self._hand().number
            summary = new.GameSummary(
                game=self._table["games"],
                rules=msgspec.convert(self._table["rules"], new.Rules),
                first_hand=len(self.shelves["hands"]) - (hand_count - 1),
                hand_count=hand_count,
                players=result.players,
                totals=result.totals,
                winners=result.winners,
                ended_at=self.at,
            )
            self.shelves["games"].append(new.GAME_SUMMARY.write(summary))

    def _shelve_hand(self) -> None:
        if self._result:
            self.shelves["hands"].append(new.HAND.write(self._hand()))
            self.shelves["results"].append(new.RESULT.write(self._result))
        self._dealt, self._moves, self._result = None, [], None


def _hand(deal: Json, proof: Json) -> new.Hand:
    return new.Hand(
        number=deal["hand"],
        step=deal["step"],
        dealer=deal["dealer"],
        earlier_totals=tuple(deal["totals"]),
        deck=" ".join(deal["deck"]),
        reshuffle=bytes(deal.get("reshuffle", ())),
        secret=bytes.fromhex(proof["secret"]),
        entropy=tuple(map(bytes.fromhex, proof["entropy"])),
        moves=(),
        stopped=None,
    )


def _move(seat: int, move: Json) -> new.Move:
    fields = {name: value for name, value in move.items() if name != "type"}
    if "cards" in fields:
        fields["cards"] = " ".join(fields["cards"])
    made: new.Move = _MOVES[move["type"]](seat, **fields)
    return made


def _result(score: Json, players: tuple[str, ...]) -> new.Result:
    tallies = tuple(
        new.Tally(**tally | {side: " ".join(tally[side]) for side in ("tabled", "held")})
        for tally in score["tallies"]
    )
    winners = None if score["winners"] is None else tuple(score["winners"])
    return new.Result(
        players, tallies, tuple(score["hand_scores"]), tuple(score["totals"]), winners
    )


def _labels(seats: list[Json]) -> tuple[str, ...]:
    """The names as format 1's records gave them: a later arrival of the same name is numbered."""
    labels: dict[int, str] = {}
    for player in sorted(seats, key=lambda player: player["id"]):
        label, number = player["name"], 1
        while label.casefold() in map(str.casefold, labels.values()):
            number += 1
            label = f"{player['name']} ({number})"
        labels[player["id"]] = label
    return tuple(labels[player["id"]] for player in seats)
