"""Where the terminal keeps things, and how: privately, and each file whole or not at all."""

import hashlib
import tempfile
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("rummy500", appauthor=False)


def file_name_for(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def write_privately(path: Path, data: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is made readable by its owner alone.
    with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".new", delete=False) as file:
        file.write(data)
    Path(file.name).replace(path)
