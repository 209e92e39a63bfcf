"""How long something has been played."""

from time import monotonic


class Clock:
    def __init__(self, seconds: float = 0, running: bool = True) -> None:
        self.running = running
        self.last_move = monotonic()
        self.began = self.last_move - seconds

    @property
    def seconds(self) -> float:
        until = monotonic() if self.running else self.last_move
        return until - self.began

    def note_move(self) -> None:
        if self.running:
            self.last_move = monotonic()

    def resume(self) -> None:
        """Go on from the last move: the time since then was not spent playing."""
        now = monotonic()
        self.began += now - self.last_move
        self.last_move = now
        self.running = True
