"""A challenge, which is answered in a cell."""

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.screens.learn.checked import Checked
from workshop.support.locales import t
from workshop.teaching.challenges import Challenge


class ChallengeScreen(Checked):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.challenge = Challenge(kind)

    @property
    def question(self) -> Challenge:
        return self.challenge

    def scene(self) -> Scene:
        return Scene(self.challenge.prompt(), [parts.Poster(".check(...)")], title=t("challenges.title"))

    def __repr__(self) -> str:
        return f"<Exercise {self.challenge.kind}>"
