"""The servers that are compared, each with its store."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Target:
    label: str
    server: Literal["ours", "source", "floor", "colyseus", "boardgameio"]
    client: str  # a module in clients/
    store: Literal["Redis", "Redis Cluster", "SQLite", "memory"] = "Redis"
    appendfsync: Literal["everysec", "always"] = "everysec"
    rooms_times: int = 1
    runs_once: bool = False


def once(target: Target, label: str, **changes: object) -> Target:
    """A variation that is only for information."""
    return replace(target, label=label, runs_once=True, **changes)


_OURS = Target("**ours, on Redis**", "ours", "rummy-lean")
_COLYSEUS = Target("Colyseus 0.17, storing each move in Redis first", "colyseus", "colyseus")
_FLOOR = Target("the floor, on Redis", "floor", "floor", runs_once=True)

TARGETS = {
    "ours": _OURS,
    "source": Target("the other checkout, on Redis", "source", "rummy-lean"),
    "whole": Target("ours, sending whole states", "ours", "rummy"),
    "colyseus-redis": _COLYSEUS,
    "colyseus": Target("Colyseus 0.17, in memory", "colyseus", "colyseus", "memory"),
    "boardgameio": Target("boardgame.io 0.50, in memory", "boardgameio", "boardgameio", "memory"),
    "floor": _FLOOR,
    "ours-always": once(_OURS, "ours, with `appendfsync always`", appendfsync="always"),
    "floor-always": once(_FLOOR, "the floor, with `appendfsync always`", appendfsync="always"),
    "colyseus-always": once(_COLYSEUS, "Colyseus, with `appendfsync always`", appendfsync="always"),
    "cluster": once(_OURS, "ours, on a Redis Cluster of three primaries", store="Redis Cluster"),
    "sqlite": once(_OURS, "ours, on SQLite, syncing every commit", store="SQLite"),
    "crowded": once(_OURS, "ours, with ten times the rooms", rooms_times=10),
}
