"""A sitting's medians and ratios, as Markdown tables."""

from collections.abc import Iterable
from statistics import median

from measuring import Figures
from targets import TARGETS

Runs = dict[str, list[Figures]]

# Each figure's heading and format.
FIGURES = {
    "cpu_us": ("CPU a move", "{:,.0f} µs"),
    "redis_cpu_us": ("Redis's CPU a move", "{:,.0f} µs"),
    "p99_ms": ("reply p99", "{:,.1f} ms"),
    "room_kib": ("memory a room", "{:,.0f} KiB"),
    "bytes": ("bytes to each connection", "{:,.0f}"),
    "made_percent": ("moves made", "{:.1f}%"),
}
PROCESS_FIGURES = {
    "empty_mib": ("memory with no rooms", "{:,.0f} MiB"),
    "workers_mib": ("its workers' memory", "{:,.0f} MiB"),
    "workers_start_s": ("their CPU to start", "{:.1f} s"),
    "workers_cpu_us": ("their CPU a move", "{:,.0f} µs"),
}

# A figure, whose it is, whose it is divided by, how to say those two, and what we aim for.
RATIOS = (
    ("cpu_us", "ours", "source", "ours to the other checkout's", ""),
    ("cpu_us", "ours", "boardgameio", "ours to boardgame.io's", ""),
    ("cpu_us", "ours", "floor", "ours to the floor's", ""),
    ("cpu_us", "ours", "colyseus", "ours to Colyseus's in memory", ""),
    ("cpu_us", "ours", "colyseus-redis", "ours to Colyseus's on Redis", ""),
    ("cpu_us", "ours-always", "colyseus-always", "the same, with `appendfsync always`", ""),
    ("cpu_us", "cluster", "ours", "ours on a cluster to ours on one Redis", ""),
    ("room_kib", "ours", "colyseus", "ours to Colyseus's in memory", "at most 0.3"),
    ("room_kib", "ours", "colyseus-redis", "ours to Colyseus's on Redis", ""),
    ("room_kib", "ours", "boardgameio", "ours to boardgame.io's", ""),
    ("bytes", "ours", "whole", "lean states to whole ones", ""),
)


def report(runs: Runs) -> str:
    medians = {name: _medians(figures) for name, figures in runs.items() if figures}
    servers = [
        [TARGETS[name].label, str(len(runs[name])), *_cells(figures, FIGURES)]
        for name, figures in medians.items()
    ]
    processes = [
        [TARGETS[name].label, *_cells(figures, PROCESS_FIGURES)]
        for name, figures in medians.items()
        if not TARGETS[name].runs_once
    ]
    ratios = [
        [FIGURES[figure][0], words, f"{medians[one][figure] / medians[other][figure]:.2f}", aim]
        for figure, one, other, words, aim in RATIOS
        if one in medians and other in medians
    ]
    tables = (
        (["server", "runs", *(heading for heading, _ in FIGURES.values())], servers),
        (["figure", "of", "ratio", "target"], ratios),
        (["server", *(heading for heading, _ in PROCESS_FIGURES.values())], processes),
    )
    return "\n\n".join(_table(headings, rows) for headings, rows in tables if rows)


def _medians(runs: list[Figures]) -> Figures:
    return {figure: median(run[figure] for run in runs) for figure in runs[0]}


def _cells(figures: Figures, columns: dict[str, tuple[str, str]]) -> list[str]:
    return [
        form.format(figures[name]) if name in figures else "" for name, (_, form) in columns.items()
    ]


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    lines = (headings, ["---"] * len(headings), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
