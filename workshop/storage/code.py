"""A pupil's work on code exercises, on disk."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from workshop.support.files import Format
from workshop.teaching.code_work import CodeWork

FORMAT = Format("code", CodeWork)


@dataclass(frozen=True)
class CodeFolder:
    """One file for each exercise. `tell` hears of each save."""

    path: Path
    tell: Callable[[str, CodeWork], None] = lambda key, work: None
    seen_by_teacher: Callable[[], bool] = lambda: False

    def load(self, key: str) -> CodeWork:
        path = self.path / f"{key}.json"
        return FORMAT.read(path) if os.path.lexists(path) else CodeWork()

    def save(self, key: str, work: CodeWork) -> None:
        self.tell(key, work)
        FORMAT.write(self.path / f"{key}.json", work)
