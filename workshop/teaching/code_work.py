"""What is kept of a pupil's work on one code exercise."""

import re
from dataclasses import dataclass
from typing import Protocol

from workshop.support.locales import t

BUILT_IN = (
    "code_row",
    "code_heads",
    "code_bot",
    "code_gap",
    "code_cost",
    "code_careful",
    "code_ladder",
)
LONGEST_SOURCE = 4000  # characters
STUCK_AFTER = 5  # tries


@dataclass(frozen=True)
class CodeWork:
    solved: bool = False  # by any try so far
    tries: int = 0
    source: str = ""  # of the last function checked, then of the pupil's other functions that it uses

    def __post_init__(self) -> None:
        if self.tries < 0 or len(self.source) > LONGEST_SOURCE:
            raise ValueError(self.tries, len(self.source))

    def after(self, source: str, right: bool) -> "CodeWork":
        """Running a cell again, with the same code, is not another try."""
        source = source if len(source) <= LONGEST_SOURCE else f"{source[: LONGEST_SOURCE - 1]}…"
        return CodeWork(self.solved or right, self.tries + (not source or source != self.source), source)


def is_key(key: str) -> bool:
    """A built-in kind, or the digest of a teacher's own cases."""
    return key in BUILT_IN or bool(re.fullmatch(r"code-[0-9a-f]{8}", key))


def title_of(key: str, work: CodeWork) -> str:
    """A teacher's own exercise goes by the name of its function."""
    if key in BUILT_IN:
        return t(f"code.{key}.title")
    named = re.search(r"def (\w{1,40})", work.source)
    return named[1].replace("_", " ") if named else t("code.code.title")


class CodeKeeper(Protocol):
    def load(self, key: str) -> CodeWork: ...
    def save(self, key: str, work: CodeWork) -> None: ...
    def seen_by_teacher(self) -> bool: ...
