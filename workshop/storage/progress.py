"""A pupil's progress in exercises, on disk."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from workshop.support.files import Format
from workshop.teaching.progress import Progress, with_answers

FORMAT = Format("progress", Progress, (with_answers,))


@dataclass(frozen=True)
class ProgressFolder:
    """One file for each kind, so that two notebooks do not write over each other."""

    path: Path
    tell: Callable[[str, Progress], None] | None = None  # of each save

    def load(self, kind: str) -> Progress:
        path = self.path / f"{kind}.json"
        return FORMAT.read(path) if os.path.lexists(path) else Progress()

    def save(self, kind: str, progress: Progress) -> None:
        if self.tell:
            self.tell(kind, progress)
        FORMAT.write(self.path / f"{kind}.json", progress)
