"""How long something has been played."""

from time import monotonic


class Clock:
    def __init__(self, seconds: float = 0, running: bool = True) -> None:
        self.running, self.last_move = running, monotonic()
        self.began = self.last_move - seconds

    @property
    def seconds(self) -> float:
        return (monotonic() if self.running else self.last_move) - self.began

    def note_move(self) -> None:
        if self.running:
            self.last_move = monotonic()

    def resume(self) -> None:
        """Go on from the last move: the time since then was not spent playing."""
        now = monotonic()
        self.began, self.last_move, self.running = self.began + now - self.last_move, now, True
