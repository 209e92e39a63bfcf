"""Where a pupil stands in one code exercise, computed from their tries."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from workshop.support.locales import catalogue, t
from workshop.teaching.entries import CodeTry, Entry
from workshop.teaching.mastery import State

STUCK_AFTER = 5  # tries


@dataclass(frozen=True)
class CodeWork:
    tries: int = 0
    last: CodeTry | None = None
    was_solved: bool = False  # by any try so far

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "CodeWork":
        tries = [entry for entry in entries if isinstance(entry, CodeTry)]
        return cls(sum(one.tries for one in tries), tries[-1] if tries else None, any(one.right for one in tries))

    @property
    def state(self) -> State:
        """Solved is said of the function that the teacher can read: the last one."""
        if not self.last:
            return "not_started"
        if self.last.right:
            return "mastered"
        return "stuck" if self.tries >= STUCK_AFTER and not self.was_solved else "working"

    def title(self, key: str) -> str:
        """A teacher's own exercise goes by the name of its function."""
        if key.startswith("code_") and key in catalogue("en", "code"):
            return t(f"code.{key}.title")
        named = re.search(r"def (\w{1,40})", self.last.source if self.last else "")
        return named[1].replace("_", " ") if named else t("code.code.title")
