"""Check that constraints.txt installs with no compiler, wherever docs/operating.md says so.

`make pins` runs this. It needs uv, and downloads about a gigabyte.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
PIP = (sys.executable, "-m", "pip", "--quiet")
UV = (sys.executable, "-m", "uv", "--quiet")
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# These have no wheel. pip builds one, which suits every platform only if it is pure Python.
SOURCE_ONLY = ("http-ece",)


def linux_tags(machine: str) -> list[str]:
    """Up to glibc 2.28. pip works out the older tags that a Mac takes, but not these."""
    names = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 29))]
    return [f"{name}_{machine}" for name in names]


# By uv's name for each: pip's tags, and the Pythons.
PLATFORMS = {
    "x86_64-unknown-linux-gnu": (linux_tags("x86_64"), PYTHONS),
    "aarch64-unknown-linux-gnu": (linux_tags("aarch64"), PYTHONS),
    "aarch64-apple-darwin": (["macosx_12_0_arm64"], PYTHONS),
    "x86_64-apple-darwin": (["macosx_12_0_x86_64"], PYTHONS[:3]),
    "x86_64-pc-windows-msvc": (["win_amd64"], PYTHONS),
}


def run(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def pins_for(platform: str, python: str) -> list[str]:
    """pip would read the dependencies' markers for this machine, whatever its --platform."""
    target = (f"--python-platform={platform}", f"--python-version={python}")
    files = ("pyproject.toml", "--constraints=constraints.txt")
    return run(*UV, "pip", "compile", *files, *target, "--no-header", "--no-annotate").split()


def download(pins: list[str], tags: list[str], python: str, folder: str) -> None:
    target = (*(f"--platform={tag}" for tag in tags), f"--python-version={python}")
    folders = (f"--find-links={folder}", f"--dest={folder}")
    run(*PIP, "download", "--only-binary=:all:", "--no-deps", *target, *folders, *pins)


def main() -> int:
    failures = 0
    with TemporaryDirectory() as folder:
        run(*PIP, "wheel", "--no-deps", "-c", "constraints.txt", "-w", folder, *SOURCE_ONLY)
        for platform, (tags, pythons) in PLATFORMS.items():
            for python in pythons:
                try:
                    download(pins := pins_for(platform, python), tags, python, folder)
                    print(f"{platform}, Python {python}: {len(pins)} wheels", flush=True)
                except subprocess.CalledProcessError as failure:
                    failures += 1
                    print(f"{platform}, Python {python}: FAILED\n{failure.stderr}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
