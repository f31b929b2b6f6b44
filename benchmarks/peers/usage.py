"""What processes have used so far, from Linux's /proc."""

import os
import re
from pathlib import Path


def cpu_seconds(*pids: int) -> float:
    """In user space and in the kernel, over all threads."""
    ticks = 0
    for pid in pids:
        after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        ticks += int(after_name[11]) + int(after_name[12])
    return ticks / os.sysconf("SC_CLK_TCK")


def resident_kib(*pids: int) -> int:
    return sum(_field(pid, "status", "VmRSS") for pid in pids)


def bytes_read(pid: int) -> int:
    return _field(pid, "io", "rchar")


def _field(pid: int, file: str, name: str) -> int:
    return int(re.search(rf"{name}:\s*(\d+)", Path(f"/proc/{pid}/{file}").read_text())[1])
