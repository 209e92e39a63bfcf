"""The one cursor over a turn: games, exercises, reviews and the leader's script all step through scenes with it."""

from collections.abc import Sequence
from dataclasses import replace

from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene, Timer
from workshop.screens import controls


class Playback:
    """True while a step is on screen."""

    def __init__(self) -> None:
        self.steps: Sequence[Scene] = ()
        self.cursor = 0

    def start(self, steps: Sequence[Scene], cursor: int = 0) -> None:
        self.steps = steps
        self.cursor = cursor

    def stop(self) -> None:
        self.start(())

    def __bool__(self) -> bool:
        return self.cursor < len(self.steps)

    def forward(self) -> None:
        self.cursor += 1

    def backward(self) -> None:
        self.cursor -= 1

    def scene(
        self, foot: Sequence[Part] | None = None, back: bool = False, pause: int = 0, do: Action | None = None
    ) -> Scene:
        """With a `pause`, in milliseconds, it moves on by itself. `do` takes the place of `forward`."""
        step = self.steps[self.cursor]
        do = do or self.forward
        onward = controls.next_button(do)
        if step.tone in ("plain", "ouch"):  # a question or a verdict must not be skipped by a second tap
            onward.repeats = True
        earlier = [controls.back_button(self.backward if self.cursor else None)] if back else []
        return replace(
            step,
            foot=step.foot if foot is None else foot,
            buttons=[*earlier, onward],
            auto=Timer(do, pause) if pause else None,
        )
