"""Where a pupil stands in one code exercise, computed from their tries."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from workshop.support.locales import catalogue, t
from workshop.teaching.code_compare import cut_short
from workshop.teaching.entries import CodeTry, Entry
from workshop.teaching.mastery import State

STUCK_AFTER = 5  # tries
LONGEST_CASE = 40  # characters, in a title


@dataclass(frozen=True)
class CodeWork:
    tries: int = 0
    last: CodeTry | None = None
    was_solved: bool = False  # by any try so far

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "CodeWork":
        tries = [entry for entry in entries if isinstance(entry, CodeTry)]
        if not tries:
            return cls()
        return cls(sum(one.tries for one in tries), tries[-1], any(one.right for one in tries))

    @property
    def state(self) -> State:
        """Only the last function counts as solved, as it is the one that the teacher can read."""
        if not self.last:
            return "not_started"
        if self.last.right:
            return "mastered"
        if self.tries >= STUCK_AFTER and not self.was_solved:
            return "stuck"
        return "working"

    def title(self, key: str) -> str:
        """A teacher's own exercise goes by the name of its function and one of its cases: "f(3) → 9"."""
        if key.startswith("code_") and key in catalogue("en", "code"):
            return t(f"code.{key}.title")
        if not self.last:
            return t("code.code.title")
        definition = re.search(r"def (\w{1,40})", self.last.source)
        if self.last.wording:
            name = definition[1] if definition else "f"
            return name + cut_short(self.last.wording, LONGEST_CASE)
        return definition[1].replace("_", " ") if definition else t("code.code.title")
